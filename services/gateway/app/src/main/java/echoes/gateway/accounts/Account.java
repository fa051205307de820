package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity
public class Account {
    @Id
    UUID id;

    Instant createdAt;

    @Nullable
    UUID currentRun;

    Account() {}

    Account(PlayerId player, Instant createdAt) {
        this.id = player.value();
        this.createdAt = createdAt;
    }
}
