package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import echoes.gateway.database.Tables;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/** Who the players are, and which run each is playing. This is the record of it, not a projection. */
@Singleton
public final class Accounts {
    private final Tables tables;
    private final Tokens tokens;
    private final Clock clock;

    Accounts(Tables tables, Tokens tokens, Clock clock) {
        this.clock = clock;
        this.tables = tables;
        this.tokens = tokens;
    }

    PlayerId create() {
        PlayerId player = new PlayerId(UUID.randomUUID());
        tables.run(
                session -> session.insert(new Account(player, clock.instant())).replaceWith(player));
        return player;
    }

    /** Its name, sign-ins, roles and shares go with it. Its runs stay, under an id that no longer leads to anyone. */
    void delete(PlayerId player) {
        tables.change("delete from gateway.account where id = ?1", player.value());
        tokens.revoked(player);
    }

    boolean hasRole(PlayerId player, String role) {
        return tables.any("select 1 from gateway.role where account = ?1 and role = ?2", player.value(), role);
    }

    /** Never cached: another replica may just have changed it. */
    public Optional<RunId> currentRun(PlayerId player) {
        return tables.run(session -> session.get(Account.class, player.value()).map(Optional::ofNullable))
                .map(account -> account.currentRun)
                .map(RunId::new);
    }

    public void setCurrentRun(PlayerId player, RunId run) {
        tables.change(
                "update gateway.account set current_run = ?1, current_since = now() where id = ?2 and current_run is distinct from ?1",
                run.value(),
                player.value());
    }

    /** Leaves the player with no current run, if this one has been current for that long. Returns whether it did. */
    public boolean dropCurrentRunAfter(Duration time, PlayerId player, RunId run) {
        return tables.change("""
                update gateway.account set current_run = null where id = ?1 and current_run = ?2
                    and coalesce(current_since, created_at) < now() - make_interval(secs => cast(?3 as bigint))""", player.value(), run.value(), time.toSeconds());
    }
}
