package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** One token. Only its hash is kept, so a copy of the database signs nobody in. */
@Entity
@Table(name = "sign_in")
public class Token {
    @Id
    String tokenHash;

    UUID account;
    Instant createdAt;

    /** To within a day. */
    Instant usedAt;

    Token() {}

    Token(String tokenHash, PlayerId player, Instant createdAt) {
        this.tokenHash = tokenHash;
        this.account = player.value();
        this.createdAt = createdAt;
        this.usedAt = createdAt;
    }
}
