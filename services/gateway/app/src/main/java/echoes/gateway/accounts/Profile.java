package echoes.gateway.accounts;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An account's name. The hashes are unset where an OIDC provider signs players in. */
@Entity
public class Profile {
    @Id
    UUID account;

    String name;

    /** See {@link PlayerName#key}. */
    String nameKey;

    @Nullable
    String passwordHash;

    @Nullable
    String recoveryHash;
}
