package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import echoes.gateway.database.Database;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Stores the accounts, their roles and their current runs. These tables are primary data, not projections. */
@Singleton
public final class Accounts {
    /** All that is kept about an account, apart from the hashes of its secrets. */
    public record PersonalData(
            UUID playerId,
            Instant createdAt,
            @Nullable String name,
            @Nullable String providerSubject,
            List<String> roles,
            List<Instant> signedInAt) {}

    private final Database database;
    private final Tokens tokens;
    private final Clock clock;

    Accounts(Database database, Tokens tokens, Clock clock) {
        this.database = database;
        this.tokens = tokens;
        this.clock = clock;
    }

    PlayerId create() {
        PlayerId player = new PlayerId(UUID.randomUUID());
        database.insert(new Account(player, clock.instant()));
        return player;
    }

    /** Deletes the account with its name, tokens, roles and shares. Its runs stay, under an id that leads to nobody. */
    void delete(PlayerId player) {
        database.update("delete Account where id = ?1", player.value());
        tokens.revokeEverywhere(player);
    }

    List<String> rolesOf(PlayerId player) {
        return database.list(String.class, "select role from Role where account = ?1 order by role", player.value());
    }

    void grant(PlayerId player, String role) {
        database.update("insert Role (account, role) values (?1, ?2) on conflict do nothing", player.value(), role);
    }

    void revoke(PlayerId player, String role) {
        database.update("delete Role where account = ?1 and role = ?2", player.value(), role);
    }

    public Optional<PersonalData> personalData(PlayerId player) {
        UUID id = player.value();
        return database.find(Account.class, id)
                .map(account -> new PersonalData(
                        id,
                        account.createdAt,
                        database.find(Profile.class, id)
                                .map(profile -> profile.name)
                                .orElse(null),
                        database.first(String.class, "select subject from Identity where account = ?1", id)
                                .orElse(null),
                        rolesOf(player),
                        database.list(
                                Instant.class,
                                "select createdAt from Token where account = ?1 order by createdAt",
                                id)));
    }

    /** Always reads the database, since another replica may just have changed the current run. */
    public Optional<RunId> currentRun(PlayerId player) {
        return database.find(Account.class, player.value())
                .map(account -> account.currentRun)
                .map(RunId::new);
    }

    public void setCurrentRun(PlayerId player, RunId run) {
        database.update(
                "update Account set currentRun = ?1, currentSince = ?2 where id = ?3 and currentRun is distinct from ?1",
                run.value(),
                clock.instant(),
                player.value());
    }

    /** Clears the player's current run if it is this run and has been current for that long. Returns whether it did. */
    public boolean dropCurrentRunAfter(Duration time, PlayerId player, RunId run) {
        String drop =
                "update Account set currentRun = null where id = ?1 and currentRun = ?2 and coalesce(currentSince, createdAt) < ?3";
        return database.update(
                        drop, player.value(), run.value(), clock.instant().minus(time))
                > 0;
    }
}
