package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.gateway.database.Database;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Links the OIDC provider's subjects to accounts. */
@Singleton
final class Identities {

    private final Database database;
    private final Accounts accounts;

    Identities(Database database, Accounts accounts) {
        this.database = database;
        this.accounts = accounts;
    }

    boolean has(PlayerId player) {
        return database.exists("from Identity where account = ?1", player.value());
    }

    /** Returns the subject's account. A new subject is linked to the guest that they were playing as, and keeps its runs. */
    PlayerId accountOf(String subject, Optional<PlayerId> guest) {
        return find(subject)
                .or(() -> guest.flatMap(player -> link(subject, player)))
                .or(() -> link(subject, accounts.create()))
                .orElseThrow();
    }

    private Optional<PlayerId> link(String subject, PlayerId player) {
        database.update(
                "insert Identity (subject, account) values (?1, ?2) on conflict do nothing", subject, player.value());
        return find(subject);
    }

    private Optional<PlayerId> find(String subject) {
        return database.find(Identity.class, subject).map(identity -> new PlayerId(identity.account));
    }
}
