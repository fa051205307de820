package echoes.analysis.stream;

import echoes.analysis.Plural;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a source holds, made fit to use. Each stream throws at its end if what it gave was not all. */
public final class EventHistory {
    private EventHistory() {}

    /** Each selected event once, each run in order and with no gap. */
    public static Stream<List<Row>> whole(Source source, Selection selection) {
        return whole(source, selection, new InOrder(Map.of()), new HashSet<>());
    }

    /** The same, continuing from an earlier read that left this order and these chosen runs. */
    public static Stream<List<Row>> whole(Source source, Selection selection, InOrder order, Set<RunId> chosen) {
        if (selection.runs().isEmpty()) {
            order.expect(source.expected(), Set.of());
        }
        // A stack's history keeps the first of two events with one seq. Files have no such rule.
        DuplicateDetector repeats = new DuplicateDetector();
        InheritedEvents inherited = new InheritedEvents(selection);
        return then(
                source.read(selection.runs())
                        .map(batch -> source.isLive() ? batch : repeats.drop(batch))
                        .map(batch -> selection.filter(inherited.dropIfUnmarked(order.add(batch)), chosen)),
                () -> {
                    repeats.requireNoFork();
                    requireNoGap(order, source);
                    requireRuns(selection.runs(), order);
                });
    }

    /** Each event of these runs, or of all, once. Files may have been filtered, so only a stack must be whole. */
    public static Stream<List<Row>> asItIs(Source source, Set<RunId> only) {
        if (source.isLive()) {
            return whole(source, Selection.ofRuns(only));
        }
        DuplicateDetector repeats = new DuplicateDetector();
        return then(source.read(only).map(repeats::drop), repeats::requireNoFork);
    }

    private static void requireNoGap(InOrder order, Source source) {
        List<Position> gaps = order.gaps(source.isLive());
        if (!gaps.isEmpty()) {
            throw new IllegalArgumentException("events are missing from " + name(gaps) + "; " + source.remedy());
        }
    }

    public static void requireRuns(Set<RunId> runs, InOrder order) {
        for (RunId run : runs) {
            if (!order.heads().containsKey(run)) {
                throw new IllegalArgumentException("there is no run " + run);
            }
        }
    }

    public static String name(List<Position> places) {
        return Plural.listed(
                places.stream()
                        .map(place -> place.run() + " (seq " + place.seq() + ")")
                        .toList(),
                "run");
    }

    private static Stream<List<Row>> then(Stream<List<Row>> batches, Runnable check) {
        return Stream.concat(batches, Stream.of(check).map(last -> {
            last.run();
            return List.of();
        }));
    }
}
