package echoes.analysis.export;

import echoes.analysis.Plural;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.InOrder.Head;
import echoes.analysis.stream.Row;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Judges a log that is not the one a cursor was reading. A republish gives back all that was exported, and an expiry
 * takes away whole runs that were idle. A restore takes away the newest events, whose seqs play then uses again.
 */
final class ReplacedLog {
    private ReplacedLog() {}

    /** Returns what there is to say, or throws if the export cannot go on from these heads. */
    static String compare(Stream<List<Row>> log, Map<RunId, Head> exported) {
        Map<RunId, Head> lacking = new HashMap<>(exported);
        Set<RunId> present = new HashSet<>();
        log.forEachOrdered(rows -> rows.forEach(row -> {
            lacking.remove(row.run(), Head.of(row));
            present.add(row.run());
        }));
        long newest = exported.values().stream().mapToLong(Head::millis).max().orElse(0);
        if (lacking.entrySet().stream()
                .anyMatch(
                        run -> present.contains(run.getKey()) || run.getValue().millis() == newest)) {
            List<Position> places = lacking.entrySet().stream()
                    .map(run -> new Position(run.getKey(), run.getValue().seq()))
                    .sorted(Comparator.comparing(place -> place.run().toString()))
                    .toList();
            throw new IllegalArgumentException("the stack was restored, or is another one: it lacks exported events of "
                    + EventHistory.name(places)
                    + "; if no republish is under way, load everything again with a new cursor");
        }
        return "The stream was restored or rebuilt since the last export. It has all that was exported"
                + (lacking.isEmpty()
                        ? "."
                        : ", but for " + Plural.of(lacking.size(), "older run") + " that it lacks whole.");
    }
}
