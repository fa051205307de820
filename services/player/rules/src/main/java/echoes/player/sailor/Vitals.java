package echoes.player.sailor;

import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.PlayerEvent.PlayerStepped;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.ShipLaunched;

/** Health and stamina outside a fight. */
public record Vitals(int hp, int stamina) {
    static final Vitals NONE = new Vitals(0, 0);

    Vitals evolve(Event event) {
        return switch (event) {
            case ShipLaunched launch -> new Vitals(launch.hp(), launch.stamina());
            case PlayerMoved move -> new Vitals(hp, stamina - move.staminaCost());
            case SalvageGathered search -> new Vitals(hp, stamina - search.staminaCost());
            case PlayerStepped step -> new Vitals(hp, stamina - step.staminaCost());
            case DareTaken dare -> new Vitals(hp - dare.damage(), stamina);
            case RanToSafety flight -> new Vitals(hp - flight.hpLost(), stamina);
            case PlayerRested rest -> new Vitals(hp + rest.hpGained(), stamina + rest.staminaGained());
            case CombatEnded fight -> new Vitals(fight.hp(), fight.stamina());
            default -> this;
        };
    }
}
