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

/** Passes on each run's events in order, and holds back those behind a gap until the stored history has closed it. */
public final class GaplessPrefixes {
    /** The events that are now part of a gapless prefix. Some may have been passed on before. */
    public record Advance(List<EventEnvelope> events, Map<RunId, Integer> ends) {}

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
            // A first event may be a repeat, with more stored behind it; the next event that does not follow finds
            // those.
            int end = advance.ends.computeIfAbsent(
                    event.run(), run -> Objects.requireNonNullElse(ends.getIfPresent(run), 0));
            if (event.seq() == end + 1) {
                advance.events.add(event);
                advance.ends.put(event.run(), event.seq());
            } else if (event.seq() > end) {
                unsure.add(event.run());
            }
        }
        if (!unsure.isEmpty()) {
            history.apply(unsure).forEach((run, events) -> catchUp(advance, run, events));
        }
        return advance;
    }

    public void commit(Advance advance) {
        ends.putAll(advance.ends);
    }

    /** Of one run's events in seq order, those before its first gap. */
    public static List<EventEnvelope> prefixOf(List<EventEnvelope> stored) {
        int end = 0;
        while (end < stored.size() && stored.get(end).seq() == end + 1) {
            end++;
        }
        return stored.subList(0, end);
    }

    private static void catchUp(Advance advance, RunId run, List<EventEnvelope> stored) {
        List<EventEnvelope> prefix = prefixOf(stored);
        advance.events.addAll(prefix);
        // While a gap is open the end stays unknown, so the event that closes it also brings those behind it.
        advance.ends.put(run, prefix.size() == stored.size() ? prefix.size() : -1);
    }
}
