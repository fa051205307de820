package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player, with or without a name. Deleting the row deletes every row of this package's other entities that refers to it. */
@Entity
public class Account {
    @Id
    UUID id;

    Instant createdAt;

    @Nullable
    UUID currentRun;

    @Nullable
    Instant currentSince;

    Account() {}

    Account(PlayerId player, Instant createdAt) {
        this.id = player.value();
        this.createdAt = createdAt;
    }
}
