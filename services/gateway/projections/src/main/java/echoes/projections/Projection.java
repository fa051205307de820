package echoes.projections;

import echoes.contracts.event.Event;
import java.util.List;
import java.util.Optional;

/**
 * A read model: one table, in which each row is folded from the events of one run. A run is folded when it starts, at each
 * of the {@link #triggers} and when it ends.
 *
 * <p>While the run is in progress, rows are only added, and one whose key is stored already is left as it is. At its end,
 * all its rows are replaced. So a write can be repeated, and a late one never undoes a newer one.
 */
public interface Projection {
    /** The projector, {@code rebuild}, {@code verify} and {@code expire} all work from this list. */
    static List<Projection> all() {
        return List.of(new RunSummaries(), new Rankings());
    }

    /** A second table, whose column {@code runs} counts the projection's rows for each value of some of their columns. */
    record Counts(String table, String columns) {}

    /** The name of its table, by which operators know it too. */
    String name();

    /** Raise this whenever the fold changes. The gateways then build the new rows beside the old, and switch to them. */
    int version();

    /** The run's rows, as entities. They must depend on nothing but the run. */
    List<?> fold(ProjectedRun run);

    /** The events in the middle of a run that can add a row. */
    default List<Class<? extends Event>> triggers() {
        return List.of();
    }

    default String runColumn() {
        return "run";
    }

    /** Whether a row makes its run public. Such a run never expires, and its owner can withdraw its rows for good. */
    default boolean publishesRuns() {
        return false;
    }

    default Optional<Counts> counts() {
        return Optional.empty();
    }
}
