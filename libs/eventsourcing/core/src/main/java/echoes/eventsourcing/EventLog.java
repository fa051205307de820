package echoes.eventsourcing;

import java.util.List;

/** The way out to other services. */
public interface EventLog {
    /** Returns once the events are durable, in order, and otherwise throws {@link Unavailable} or {@link Rejected}. */
    void publish(List<EventEnvelope> events);

    /** Best effort: a sender that hears nothing tries again, and is refused again. */
    void refuse(CommandEnvelope attempt, Refusal refusal);
}
