package echoes.gateway.replays;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.eventsourcing.RunId;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.RunHistory;
import echoes.view.fold.Turn;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Caches every turn of the runs that are being replayed. Each is folded once, so seeking is a look-up, even while the run goes on. */
@Singleton
public final class Replays {

    /** One run's turns. Locking this lets the run's spectators share one read of the history, and holds up no other run. */
    private static final class Turns {
        volatile List<Turn> turns = List.of();
    }

    private static final int MOST_TURNS = 30_000;

    private final BiFunction<RunId, @Nullable Turn, List<Turn>> history;
    private final Cache<RunId, Turns> runs = Caffeine.newBuilder()
            .maximumWeight(MOST_TURNS)
            .weigher((RunId _, Turns cached) -> cached.turns.size())
            .expireAfterAccess(Duration.ofMinutes(5))
            .build();

    @Inject
    Replays(RunHistory history) {
        this(history::turnsAfter);
    }

    Replays(BiFunction<RunId, @Nullable Turn, List<Turn>> history) {
        this.history = history;
    }

    public List<Turn> upTo(Turn latest) {
        RunId run = latest.after().run();
        Turns cached = runs.get(run, _ -> new Turns());
        synchronized (cached) {
            Turn known = cached.turns.isEmpty() ? null : cached.turns.getLast();
            int reached = known == null ? 0 : known.seq();
            if (reached < latest.seq()) {
                List<Turn> turns = new ArrayList<>(cached.turns);
                turns.addAll(reached == latest.answered() ? List.of(latest) : history.apply(run, known));
                cached.turns = turns;
                // Putting the entry back makes the cache weigh it again.
                runs.put(run, cached);
            }
            return through(cached.turns, latest.seq());
        }
    }

    /** The last turn at or before a seq, or else the first. */
    public Turn at(Turn latest, int seq) {
        if (seq > latest.seq()) {
            throw new Problem(404, "no_such_seq", "The run has reached only seq " + latest.seq() + ".");
        }
        return seq == latest.seq() ? latest : through(upTo(latest), seq).getLast();
    }

    /** The turns that end at or before a seq, and at least the first. */
    private static List<Turn> through(List<Turn> turns, int seq) {
        int end = turns.size();
        while (end > 1 && turns.get(end - 1).seq() > seq) {
            end--;
        }
        return turns.subList(0, end);
    }
}
