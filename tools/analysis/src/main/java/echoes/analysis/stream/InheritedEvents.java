package echoes.analysis.stream;

import echoes.contracts.command.ForkPoint;
import echoes.contracts.command.Origin;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.RunId;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Drops the events that a fork copied from its parent, if the selection leaves out the fork's first event. Only that event says which are copies, so a reader would count them twice. */
final class InheritedEvents {
    private final Selection selection;
    private final Map<RunId, Predicate<Row>> unwanted = new HashMap<>();

    InheritedEvents(Selection selection) {
        this.selection = selection;
    }

    /** Each run's rows must come in order. */
    List<Row> dropIfUnmarked(List<Row> batch) {
        for (Row row : batch) {
            if (row.seq() == 1
                    && !selection.wantsTypeAndTime(row)
                    && row.event() instanceof RunStarted start
                    && start.origin() == Origin.FORK) {
                unwanted.put(row.run(), inheritedBy(start, row.time()));
            }
        }
        return unwanted.isEmpty()
                ? batch
                : batch.stream()
                        .filter(row -> row.isGamedata()
                                || row.seq() == 1
                                || !unwanted.getOrDefault(row.run(), _ -> false).test(row))
                        .toList();
    }

    /** As {@code records.sql} has it. */
    private static Predicate<Row> inheritedBy(RunStarted fork, Instant begun) {
        ForkPoint parent = fork.parent();
        return parent == null ? row -> !row.time().isAfter(begun) : row -> row.seq() <= parent.seq();
    }
}
