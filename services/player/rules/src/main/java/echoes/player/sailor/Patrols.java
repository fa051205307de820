package echoes.player.sailor;

import echoes.contracts.Copies;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.FightResult;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How an expedition's patrols stand.
 *
 * @param steps the player's, on all visits; each moves every patrol on
 * @param fighting the patrol that has caught the player
 * @param fledAt the step at which the player last fled a fight
 */
public record Patrols(
        int steps,
        Set<Integer> beaten,
        @Nullable Integer fighting,
        @Nullable Integer fledAt) {
    static final Patrols SETTING_OUT = new Patrols(0, Set.of(), null, null);

    Patrols stepped() {
        return new Patrols(steps + 1, beaten, null, fledAt);
    }

    Patrols fighting(@Nullable Integer patrol) {
        return new Patrols(steps, beaten, patrol, fledAt);
    }

    Patrols after(CombatEnded fight) {
        if (fight.result() == FightResult.FLED) {
            return new Patrols(steps, beaten, fighting, steps);
        }
        return fighting == null ? this : new Patrols(steps, Copies.with(beaten, fighting), fighting, fledAt);
    }
}
