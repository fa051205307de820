package echoes.operations;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.MergedJournals.Extent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Gatherers;

/**
 * How far a run's events have reached the journals that should hold them.
 *
 * @param everywhere the seq up to which every journal has all the events that belong in it
 * @param last the seq of the run's last event
 */
record RunDelivery(RunId run, int everywhere, int last) {
    private static final int RUNS_AT_ONCE = 1000;

    /** Of every run. The services must be halted, since the journals are not read in one snapshot. */
    static List<RunDelivery> ofAll(MergedJournals journals) {
        Map<String, Map<RunId, Extent>> extents =
                journals.schemas().stream().collect(toMap(schema -> schema, journals::extents));
        return extents.values().stream()
                .flatMap(runs -> runs.keySet().stream())
                .distinct()
                .gather(Gatherers.windowFixed(RUNS_AT_ONCE))
                .flatMap(runs -> journals.lastEvents(runs).stream())
                .map(last -> new RunDelivery(
                        last.run(),
                        isEverywhere(last, extents) ? last.seq() : deliveredUpTo(journals.copies(last.run())),
                        last.seq()))
                .toList();
    }

    /**
     * Settles most runs without reading them. A deciding service takes no event out of order, so it lacks nothing if it has the
     * last one that it folds. The history stores events as they come, so its events are counted.
     */
    static boolean isEverywhere(EventEnvelope last, Map<String, Map<RunId, Extent>> extents) {
        return extents.entrySet().stream().allMatch(journal -> {
            Extent held = journal.getValue().getOrDefault(last.run(), Extent.NONE);
            return journal.getKey().equals(MergedJournals.HISTORY)
                    ? held.equals(new Extent(last.seq(), last.seq()))
                    : held.last() == last.linksAfter().of(journal.getKey());
        });
    }

    /** The seq before the first event that some journal lacks, or the last seq if none lacks any. */
    static int deliveredUpTo(Map<String, List<EventEnvelope>> copies) {
        Map<Integer, Set<String>> holders = new HashMap<>();
        NavigableMap<Integer, EventEnvelope> written = new TreeMap<>();
        copies.forEach((schema, events) -> events.forEach(event -> {
            holders.computeIfAbsent(event.seq(), _ -> new HashSet<>()).add(schema);
            if (event.source().equals(schema)) {
                written.put(event.seq(), event);
            }
        }));
        for (EventEnvelope event : written.values()) {
            Set<String> have = requireNonNull(holders.get(event.seq()));
            if (!have.contains(MergedJournals.HISTORY) || !have.containsAll(event.foldedBy())) {
                return event.seq() - 1;
            }
        }
        return written.lastKey();
    }
}
