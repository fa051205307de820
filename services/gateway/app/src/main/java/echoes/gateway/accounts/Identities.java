package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.gateway.database.Tables;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

/** Which account belongs to whom at the OIDC provider. */
@Singleton
final class Identities {
    private record Link(UUID account) {}

    private final Tables tables;
    private final Accounts accounts;

    Identities(Tables tables, Accounts accounts) {
        this.tables = tables;
        this.accounts = accounts;
    }

    boolean has(PlayerId player) {
        return tables.any("select 1 from gateway.identity where account = ?1", player.value());
    }

    /** Someone who is new takes over the guest that they were playing as, and so keeps its runs. */
    PlayerId accountOf(String subject, Optional<PlayerId> guest) {
        return find(subject)
                .or(() -> guest.flatMap(player -> link(subject, player)))
                .or(() -> link(subject, accounts.create()))
                .orElseThrow();
    }

    private Optional<PlayerId> link(String subject, PlayerId player) {
        tables.change("insert into gateway.identity values (?1, ?2) on conflict do nothing", subject, player.value());
        return find(subject);
    }

    private Optional<PlayerId> find(String subject) {
        return tables.row(Link.class, "select account from gateway.identity where subject = ?1", subject)
                .map(link -> new PlayerId(link.account()));
    }
}
