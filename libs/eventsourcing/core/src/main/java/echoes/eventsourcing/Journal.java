package echoes.eventsourcing;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A service's durable record, keyed by run and seq. Every method throws {@link Unavailable} in an outage, and {@link Rejected} for data that can never be stored or read. */
public interface Journal {
    /** The events of those runs that have any, each in seq order. */
    Map<RunId, List<EventEnvelope>> load(Collection<RunId> runs);

    /** The events that follow each position, for the runs that have any. */
    default Map<RunId, EventSlice> after(Collection<Position> positions) {
        Map<RunId, List<EventEnvelope>> whole =
                load(positions.stream().map(Position::run).toList());
        Map<RunId, EventSlice> slices = new HashMap<>();
        for (Position known : positions) {
            List<EventEnvelope> later = whole.getOrDefault(known.run(), List.of()).stream()
                    .filter(event -> event.seq() > known.seq())
                    .toList();
            if (!later.isEmpty()) {
                slices.put(known.run(), EventSlice.of(later));
            }
        }
        return slices;
    }

    /** The events of the decisions that follow those positions, each in seq order. */
    Map<Position, List<EventEnvelope>> decisionsAfter(Collection<Position> causes);

    /** Stores all the events, or stores none and returns false because one of their keys is taken. */
    boolean append(List<EventEnvelope> events);
}
