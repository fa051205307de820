package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.gateway.database.Database;
import echoes.gateway.http.Problem;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Names, and the passwords and recovery codes that go with them. */
@Singleton
public final class Profiles {
    private static final String CREATE = """
            insert Profile (account, name, nameKey, passwordHash, recoveryHash)
            values (?1, ?2, ?3, nullif(?4, ''), nullif(?5, '')) on conflict do nothing""";
    private static final String REPLACE_SECRETS =
            "update Profile set passwordHash = ?3, recoveryHash = ?4 where account = ?1 and ";

    private final Database database;

    Profiles(Database database) {
        this.database = database;
    }

    public Optional<String> nameOf(PlayerId player) {
        return database.find(Profile.class, player.value()).map(profile -> profile.name);
    }

    Optional<String> passwordHashOf(PlayerId player) {
        return database.find(Profile.class, player.value()).map(profile -> profile.passwordHash);
    }

    Optional<Profile> named(PlayerName name) {
        return database.first(Profile.class, "from Profile where nameKey = ?1", name.key());
    }

    /** The hashes are empty where a provider signs players in. */
    void create(PlayerId player, PlayerName name, String passwordHash, String recoveryHash) {
        if (database.update(CREATE, player.value(), name.text(), name.key(), passwordHash, recoveryHash) == 0) {
            throw nameOf(player).isPresent()
                    ? new Problem(409, "already_named", "This account has a name already.")
                    : new Problem(409, "name_taken", "Someone has that name already.");
        }
    }

    /** Returns false, and changes nothing, if the password has changed since the caller checked it. */
    boolean replaceSecrets(PlayerId player, String checkedHash, String passwordHash, String codeHash) {
        return database.update(
                        REPLACE_SECRETS + "passwordHash = ?2", player.value(), checkedHash, passwordHash, codeHash)
                > 0;
    }

    /** Replaces the password and the code. Returns false if the code is not the account's, or has been used already. */
    boolean recover(PlayerId player, String codeHash, String passwordHash, String nextCodeHash) {
        return database.update(
                        REPLACE_SECRETS + "recoveryHash = ?2", player.value(), codeHash, passwordHash, nextCodeHash)
                > 0;
    }
}
