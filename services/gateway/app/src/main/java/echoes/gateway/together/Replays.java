package echoes.gateway.together;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.eventsourcing.RunId;
import echoes.gateway.history.History;
import echoes.gateway.http.Problem;
import echoes.view.Step;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every turn of the runs that are being looked through. Each is folded once, so seeking is a look-up, even while the run goes on. */
@Singleton
public final class Replays {
    interface StepSource {
        List<Step> stepsAfter(RunId run, @Nullable Step known);
    }

    /** Its lock makes the spectators of one run share one reading, and holds up no other run. */
    private static final class Turns {
        volatile List<Step> steps = List.of();
    }

    private static final int MOST_TURNS = 30_000;

    private final StepSource history;
    private final Cache<RunId, Turns> runs = Caffeine.newBuilder()
            .maximumWeight(MOST_TURNS)
            .weigher((RunId _, Turns turns) -> turns.steps.size())
            .expireAfterAccess(Duration.ofMinutes(5))
            .build();

    @Inject
    Replays(History history) {
        this(history::stepsAfter);
    }

    Replays(StepSource history) {
        this.history = history;
    }

    public List<Step> upTo(Step latest) {
        RunId run = latest.after().run();
        Turns turns = runs.get(run, _ -> new Turns());
        synchronized (turns) {
            Step known = turns.steps.isEmpty() ? null : turns.steps.getLast();
            int reached = known == null ? 0 : known.seq();
            if (reached < latest.seq()) {
                List<Step> steps = new ArrayList<>(turns.steps);
                steps.addAll(reached == latest.answered() ? List.of(latest) : history.stepsAfter(run, known));
                turns.steps = steps;
                // To be weighed again.
                runs.put(run, turns);
            }
            return through(turns.steps, latest.seq());
        }
    }

    /** The last turn at or before a seq, or else the first. */
    Step at(Step latest, int seq) {
        if (seq > latest.seq()) {
            throw new Problem(404, "no_such_seq", "The run has reached only seq " + latest.seq() + ".");
        }
        return seq == latest.seq() ? latest : through(upTo(latest), seq).getLast();
    }

    /** The steps that end at or before a seq, and at least the first. */
    private static List<Step> through(List<Step> steps, int seq) {
        int end = steps.size();
        while (end > 1 && steps.get(end - 1).seq() > seq) {
            end--;
        }
        return steps.subList(0, end);
    }
}
