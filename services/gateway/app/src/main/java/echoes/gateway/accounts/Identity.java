package echoes.gateway.accounts;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

/** Which account belongs to whom at the OIDC provider. */
@Entity
public class Identity {
    @Id
    String subject;

    UUID account;
}
