package echoes.gateway.accounts;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.util.UUID;

/** One role that an account has. */
@Entity
@IdClass(Role.Key.class)
public class Role {
    public record Key(UUID account, String role) {}

    @Id
    UUID account;

    @Id
    String role;
}
