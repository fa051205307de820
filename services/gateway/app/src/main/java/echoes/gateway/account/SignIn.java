package echoes.gateway.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;

/** One token. Only its hash is kept, so a copy of the database signs nobody in. */
@Entity
public class SignIn {
    @Id
    String tokenHash;

    UUID account;

    Instant createdAt;

    SignIn() {}

    SignIn(String tokenHash, Account account) {
        this.tokenHash = tokenHash;
        this.account = account.id;
        this.createdAt = account.createdAt;
    }
}
