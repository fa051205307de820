package echoes.simulator;

import com.fasterxml.jackson.annotation.JsonProperty;
import echoes.contracts.event.Ending;
import java.util.EnumMap;
import java.util.Map;

/**
 * What came of some runs.
 *
 * @param stuck runs that reached a dead end, or did not end within the limit of actions
 */
public record Tally(long runs, long stuck, long actions, long events, Map<Ending, Long> endings) {
    public static final Tally NONE = new Tally(0, 0, 0, 0, Map.of());

    public static Tally of(GameResult run) {
        Ending ending = run.ending();
        return new Tally(
                1, ending == null ? 1 : 0, run.actions(), run.events(), ending == null ? Map.of() : Map.of(ending, 1L));
    }

    public Tally plus(Tally other) {
        Map<Ending, Long> both = new EnumMap<>(Ending.class);
        both.putAll(endings);
        other.endings.forEach((ending, count) -> both.merge(ending, count, Long::sum));
        return new Tally(runs + other.runs, stuck + other.stuck, actions + other.actions, events + other.events, both);
    }

    @JsonProperty
    public long wins() {
        return endings.getOrDefault(Ending.WON, 0L);
    }
}
