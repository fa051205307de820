package echoes.gateway.together;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.eventsourcing.Position;
import echoes.gateway.history.History;
import echoes.gateway.http.Problem;
import echoes.view.Step;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/** Every turn of the runs that are being looked through, folded once so that seeking is a look-up. */
@Singleton
final class Replays {
    private static final int MOST_TURNS = 30_000;

    private final History history;
    private final Cache<Position, List<Step>> turns = Caffeine.newBuilder()
            .maximumWeight(MOST_TURNS)
            .weigher((Position _, List<Step> steps) -> steps.size())
            .expireAfterAccess(Duration.ofMinutes(5))
            .build();

    Replays(History history) {
        this.history = history;
    }

    List<Step> upTo(Step latest) {
        Position end = new Position(latest.after().run(), latest.seq());
        List<Step> steps = turns.getIfPresent(end);
        if (steps == null) {
            steps = history.steps(end.run(), 0, end.seq());
            turns.put(end, steps);
        }
        return steps;
    }

    /** The last turn at or before a seq, or else the first. */
    Step at(Step latest, int seq) {
        if (seq > latest.seq()) {
            throw new Problem(404, "no_such_seq", "The run has reached only seq " + latest.seq() + ".");
        }
        List<Step> steps = upTo(latest);
        return steps.reversed().stream()
                .filter(step -> step.seq() <= seq)
                .findFirst()
                .orElse(steps.getFirst());
    }
}
