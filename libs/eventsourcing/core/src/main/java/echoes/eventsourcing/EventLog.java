package echoes.eventsourcing;

import java.util.List;

/** Publishes events and refusals to the other services. */
public interface EventLog {
    /** Returns once the events are durable, in order, and otherwise throws {@link Unavailable} or {@link Rejected}. */
    void publish(List<EventEnvelope> events);

    /** Sends a refusal without waiting. If it is lost, the sender tries again and is refused again. */
    void refuse(CommandEnvelope envelope, Refusal refusal);
}
