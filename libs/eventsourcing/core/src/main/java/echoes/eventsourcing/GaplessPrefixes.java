package echoes.eventsourcing;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds the gapless prefixes of many runs, for a consumer that stores every event first. It reads early events back from
 * the history rather than holding them in memory, so a restart loses none.
 */
public final class GaplessPrefixes {
    /** The events that are now part of a gapless prefix. Some may have been passed on before. */
    public record Advance(List<EventEnvelope> events, Map<RunId, Sequencer<EventEnvelope>> runs) {}

    /** Stands for the end of a run that has a gap. Every event then counts as early, so the history is read again. */
    private static final int UNKNOWN = -1;

    private final Function<Collection<RunId>, Map<RunId, List<EventEnvelope>>> history;
    private final Cache<RunId, Integer> ends =
            Caffeine.newBuilder().maximumSize(100_000).executor(Runnable::run).build();

    public GaplessPrefixes(Function<Collection<RunId>, Map<RunId, List<EventEnvelope>>> history) {
        this.history = history;
    }

    /** The batch must be in the history already. Nothing is remembered until {@link #commit}. */
    public Advance advance(List<EventEnvelope> batch) {
        Advance advance = new Advance(new ArrayList<>(), new HashMap<>());
        Set<RunId> unsure = new HashSet<>();
        for (EventEnvelope event : batch) {
            // An unknown run starts at 0. If it is really further on, this event seems early, and its history is read.
            Sequencer<EventEnvelope> run = advance.runs.computeIfAbsent(
                    event.run(), id -> new Sequencer<>(Objects.requireNonNullElse(ends.getIfPresent(id), 0), 0));
            if (run.add(event.seq(), event, advance.events::add) == Sequencer.Arrival.DROPPED) {
                unsure.add(event.run());
            }
        }
        if (!unsure.isEmpty()) {
            history.apply(unsure).forEach((run, events) -> catchUp(advance, run, events));
        }
        return advance;
    }

    public void commit(Advance advance) {
        advance.runs.forEach((id, run) -> ends.put(id, run.last()));
    }

    /** Returns the events before the first gap, given one run's events in seq order. */
    public static List<EventEnvelope> prefixOf(List<EventEnvelope> stored) {
        List<EventEnvelope> prefix = new ArrayList<>(stored.size());
        Sequencer<EventEnvelope> run = new Sequencer<>(0, 0);
        stored.forEach(event -> run.add(event.seq(), event, prefix::add));
        return prefix;
    }

    private static void catchUp(Advance advance, RunId run, List<EventEnvelope> stored) {
        List<EventEnvelope> prefix = prefixOf(stored);
        advance.events.addAll(prefix);
        advance.runs.put(run, new Sequencer<>(prefix.size() == stored.size() ? prefix.size() : UNKNOWN, 0));
    }
}
