package echoes.gateway.history;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A line of the run list. It is a projection, and can be made again from the history. */
@Entity
public class RunSummary {
    @Id
    UUID id;

    UUID player;

    Instant startedAt;

    @Nullable
    String ending;

    @Nullable
    Integer score;

    RunSummary() {}
}
