package echoes.eventsourcing;

import java.time.Instant;
import java.util.List;

/**
 * Some of a run's events that follow one another in a journal. Only the last is needed whole.
 *
 * @param events in seq order, the last included
 */
public record EventSlice(List<Part> events, EventEnvelope last) {
    /** What a fold needs of an event. */
    @SuppressWarnings("ArrayRecordComponent") // Parts are not compared.
    public record Part(int seq, String type, int schemaVersion, Instant time, byte[] body) {}

    static EventSlice of(List<EventEnvelope> events) {
        return new EventSlice(
                events.stream()
                        .map(event ->
                                new Part(event.seq(), event.type(), event.schemaVersion(), event.time(), event.body()))
                        .toList(),
                events.getLast());
    }
}
