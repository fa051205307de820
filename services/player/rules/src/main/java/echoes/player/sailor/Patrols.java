package echoes.player.sailor;

import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.Occasion;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.PatrolMet;
import echoes.contracts.event.PlayerEvent.PlayerStepped;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    Patrols evolve(Event event) {
        return switch (event) {
            case PlayerStepped _ -> new Patrols(steps + 1, beaten, null, fledAt);
            case PatrolMet met -> new Patrols(steps, beaten, met.patrol(), fledAt);
            case EncounterTriggered fight
            when fight.occasion() == Occasion.GUARDIAN -> new Patrols(steps, beaten, null, fledAt);
            case CombatEnded fight
            when fight.result() == FightResult.FLED -> new Patrols(steps, beaten, fighting, steps);
            case CombatEnded _
            when fighting != null ->
                new Patrols(
                        steps,
                        Stream.concat(beaten.stream(), Stream.of(fighting)).collect(Collectors.toSet()),
                        fighting,
                        fledAt);
            default -> this;
        };
    }
}
