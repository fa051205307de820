package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One token. Only its hash is kept, so a copy of the database signs nobody in. */
@Entity
@Table(name = "sign_in")
public class Token {
    @Id
    String tokenHash;

    UUID account;
    Instant createdAt;

    /** When the token was last used. It is updated at most once a day, to save writes. */
    Instant usedAt;

    /** Set on a token that an operator issued. */
    @Nullable
    String label;

    Token() {}

    Token(String tokenHash, PlayerId player, Instant createdAt, @Nullable String label) {
        this.label = label;
        this.tokenHash = tokenHash;
        this.account = player.value();
        this.createdAt = createdAt;
        this.usedAt = createdAt;
    }
}
