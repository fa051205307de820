package echoes.eventsourcing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Gatherers;

/** The runs of one batch, as far as this replica knows them. A cached run may be behind its journal, but is never ahead. */
final class KnownRuns<S> {
    /** Bounds the events in memory when a replica takes over many runs at once. */
    private static final int RUNS_READ_AT_ONCE = 32;

    /** A run with no events is absent. */
    final Map<RunId, FoldedRun<S>> runs;

    final Map<RunId, String> unreadable = new HashMap<>();

    private final DeciderAdapter<S, ?, ?> rules;
    private final Journal journal;
    private final RunCache<FoldedRun<S>> cache;
    private final Set<RunId> caughtUp = new HashSet<>();
    private final Set<RunId> readWhole = new HashSet<>();

    KnownRuns(DeciderAdapter<S, ?, ?> rules, Journal journal, RunCache<FoldedRun<S>> cache, Collection<RunId> ids) {
        this.rules = rules;
        this.journal = journal;
        this.cache = cache;
        this.runs = HashMap.newHashMap(ids.size());
        List<RunId> missing = new ArrayList<>();
        for (RunId id : ids) {
            FoldedRun<S> cached = cache.get(id);
            if (cached == null) {
                missing.add(id);
            } else {
                runs.put(id, cached);
            }
        }
        readNewerEvents(missing);
    }

    /**
     * Reads each suspect's newer events. If that has been tried, it reads the whole run, since an operator may have
     * repaired its journal. Returns false if every suspect has been read whole already.
     */
    boolean reload(Set<RunId> suspects) {
        List<RunId> open =
                suspects.stream().filter(id -> !readWhole.contains(id)).toList();
        open.stream().filter(caughtUp::contains).forEach(this::forget);
        readNewerEvents(open);
        return !open.isEmpty();
    }

    /** Reads the runs' newer events, after an append has conflicted with another replica's. */
    void catchUp(Set<RunId> ids) {
        readWhole.clear();
        readNewerEvents(ids.stream().filter(id -> !unreadable.containsKey(id)).toList());
    }

    private void readNewerEvents(List<RunId> ids) {
        ids.stream()
                .map(this::beginReading)
                .gather(Gatherers.windowFixed(RUNS_READ_AT_ONCE))
                .forEach(some -> journal.after(some).forEach(this::fold));
    }

    private Position beginReading(RunId id) {
        FoldedRun<S> run = runs.get(id);
        (run == null ? readWhole : caughtUp).add(id);
        return new Position(id, run == null ? 0 : run.head().seq());
    }

    private void fold(RunId id, EventSlice more) {
        try {
            runs.put(id, rules.fold(runs.get(id), more));
        } catch (Unavailable outage) {
            throw outage;
        } catch (RuntimeException | Error damage) {
            forget(id);
            unreadable.put(id, damage.toString());
        }
    }

    private void forget(RunId id) {
        runs.remove(id);
        cache.remove(id);
    }
}
