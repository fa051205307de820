package echoes.eventsourcing;

import java.time.Instant;

/** Something that arrives for a service: a command, a fork, or another service's event. */
public sealed interface Input permits CommandEnvelope, EventEnvelope, Fork {
    RunId run();

    /** The seq that a decision on this input follows. */
    int seq();

    Instant time();

    String traceparent();
}
