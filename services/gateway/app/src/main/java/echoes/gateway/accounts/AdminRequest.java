package echoes.gateway.accounts;

import echoes.admin.AccountAdmin;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row that {@link AccountAdmin} has written. Its operation says which of the arguments are set. */
@Entity
public class AdminRequest {
    @Id
    UUID id;

    @Enumerated(EnumType.STRING)
    AccountAdmin.Operation operation;

    @Nullable
    String who;

    @Nullable
    String role;

    String label;
    String tokenHash;

    /** This is set and checked by PostgreSQL's clock, which the operator's machine and every replica share. */
    Instant expiresAt;

    boolean taken;
    String answer;
    boolean refused;
}
