package echoes.simulator;

import echoes.contracts.event.Ending;
import echoes.view.api.Statistics;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What came of one run.
 *
 * @param ending unset if it reached a dead end, or did not end within the limit of actions
 * @param millis how long it would take a person, of which {@code waitedMillis} on cooldowns
 * @param rolls its encounter rolls, by the rate that they were made at
 */
public record GameResult(
        @Nullable Ending ending,
        int actions,
        int events,
        Statistics statistics,
        long millis,
        long waitedMillis,
        Map<Double, Rolls> rolls) {
    public record Rolls(long made, long ambushes) {
        public Rolls plus(Rolls other) {
            return new Rolls(made + other.made, ambushes + other.ambushes);
        }
    }

    public boolean won() {
        return ending == Ending.WON;
    }
}
