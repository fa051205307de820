package echoes.analysis.stream;

import echoes.eventsourcing.RunId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Somewhere that events come from. It is read once, in batches of a bounded size. */
public interface Source extends AutoCloseable {
    /** Small, since the garbage collector has to copy every row that is in flight. */
    int BATCH_ROWS = 256;
    /**
     * The game data and the events, as they lie there: an event may come twice, or early.
     *
     * @param only the runs that are wanted, or none for all
     */
    Stream<List<Row>> read(Set<RunId> only);

    /** Whether services may be writing to it, so that a run's last decision can be half there. */
    default boolean isLive() {
        return false;
    }

    /** How far runs are known to have got, where the source alone might not show that they are missing. */
    default Map<RunId, Integer> expected() {
        return Map.of();
    }

    /** What to do about missing events. */
    default String remedy() {
        return "this needs an export that is whole, and not filtered by type or time";
    }

    @Override
    default void close() {}
}
