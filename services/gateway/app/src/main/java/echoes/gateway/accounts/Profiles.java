package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.gateway.database.Tables;
import echoes.gateway.http.Problem;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Names, and the passwords and recovery codes that go with them. */
@Singleton
public final class Profiles {
    record Profile(
            UUID account,
            String name,
            @Nullable String passwordHash,
            @Nullable String recoveryHash) {}

    private static final String SELECT =
            "select account, name, password_hash, recovery_hash from gateway.profile where ";

    private final Tables tables;

    Profiles(Tables tables) {
        this.tables = tables;
    }

    public Optional<String> nameOf(PlayerId player) {
        return of(player).map(Profile::name);
    }

    Optional<Profile> of(PlayerId player) {
        return tables.row(Profile.class, SELECT + "account = ?1", player.value());
    }

    Optional<Profile> named(PlayerName name) {
        return tables.row(Profile.class, SELECT + "name_key = ?1", name.key());
    }

    /** The hashes are empty where a provider signs players in. */
    void create(PlayerId player, PlayerName name, String passwordHash, String recoveryHash) {
        if (!tables.change(
                "insert into gateway.profile values (?1, ?2, ?3, nullif(?4, ''), nullif(?5, '')) on conflict do nothing",
                player.value(),
                name.text(),
                name.key(),
                passwordHash,
                recoveryHash)) {
            throw of(player).isPresent()
                    ? new Problem(409, "already_named", "This account has a name already.")
                    : new Problem(409, "name_taken", "Someone has that name already.");
        }
    }

    /** False if the password has changed since it was checked. */
    boolean replaceSecrets(PlayerId player, String checkedHash, String passwordHash, String codeHash) {
        return tables.change(
                "update gateway.profile set password_hash = ?3, recovery_hash = ?4 where account = ?1 and password_hash = ?2",
                player.value(),
                checkedHash,
                passwordHash,
                codeHash);
    }

    /** A code works once: false if it is not, or is no longer, the account's. */
    boolean recover(PlayerId player, String codeHash, String passwordHash, String nextCodeHash) {
        return tables.change(
                "update gateway.profile set password_hash = ?3, recovery_hash = ?4 where account = ?1 and recovery_hash = ?2",
                player.value(),
                codeHash,
                passwordHash,
                nextCodeHash);
    }
}
