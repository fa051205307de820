package echoes.eventsourcing;

import java.time.Instant;
import java.util.List;

/**
 * Asks every deciding service to copy a run's journal, up to a seq, under a new id. Nothing in it is decided again.
 *
 * @param run the original
 * @param heads for each service, the last seq that its copy must have
 * @param first the new run's own first event, in place of the original's
 */
public record Fork(RunId run, int seq, PreviousSeqs heads, EventEnvelope first) implements Input {
    @Override
    public Instant time() {
        return first.time();
    }

    @Override
    public String traceparent() {
        return first.traceparent();
    }

    /** Rewrites the original's events for the new run. Those that the opening command caused get the fork's time. */
    public List<EventEnvelope> copiesOf(List<EventEnvelope> events) {
        Instant opened = events.getFirst().time();
        return events.stream()
                .map(event -> event.seq() == 1
                        ? first
                        : event.rewritten(
                                first.run(),
                                event.time().equals(opened) ? first.time() : event.time(),
                                event.command(),
                                event.schemaVersion(),
                                event.body()))
                .toList();
    }
}
