package echoes.player.sailor;

import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.ErrandDone;
import echoes.contracts.event.PlayerEvent.ItemBought;
import echoes.contracts.event.PlayerEvent.ItemSold;
import echoes.contracts.event.PlayerEvent.ItemUsed;
import echoes.contracts.event.PlayerEvent.PerkChosen;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.PlayerEvent.PlayerStepped;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.ResearchDone;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.SalvageSold;
import echoes.contracts.event.PlayerEvent.ShipLaunched;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.gear.Relief;

/**
 * How the player is, outside a fight.
 *
 * @param sickness stacks of ash sickness
 * @param minutesSpent of today's daylight
 */
public record Vitals(int hp, int stamina, int sickness, int minutesSpent) {
    static final Vitals NONE = new Vitals(0, 0, 0, 0);

    Vitals evolve(Event event) {
        return switch (event) {
            case ShipLaunched launch -> new Vitals(launch.hp(), launch.stamina(), 0, 0);
            case VoyageStarted _ -> newDay();
            case PlayerRested rest -> relieved(rest.relief()).newDay();
            case ItemUsed used -> relieved(used.relief());
            case PlayerMoved move -> spend(move.staminaCost(), move.minutes());
            case SalvageGathered search -> spend(search.staminaCost(), search.minutes());
            case ErrandDone errand -> spend(errand.staminaCost(), errand.minutes());
            case ItemBought trade -> spend(0, trade.minutes());
            case ItemSold trade -> spend(0, trade.minutes());
            case SalvageSold trade -> spend(0, trade.minutes());
            case ResearchDone study -> spend(0, study.minutes());
            case PlayerStepped step -> spend(step.staminaCost(), 0);
            case PerkChosen perk -> withHp(hp + perk.hpGained());
            case DareTaken dare -> withHp(hp - dare.damage());
            case RanToSafety flight -> withHp(hp - flight.hpLost());
            case CombatEnded fight -> new Vitals(fight.hp(), fight.stamina(), fight.sickness(), minutesSpent);
            default -> this;
        };
    }

    private Vitals newDay() {
        return new Vitals(hp, stamina, sickness, 0);
    }

    private Vitals relieved(Relief relief) {
        return new Vitals(hp + relief.hp(), stamina + relief.stamina(), sickness - relief.sickness(), minutesSpent);
    }

    private Vitals spend(int staminaCost, int minutes) {
        return new Vitals(hp, stamina - staminaCost, sickness, minutesSpent + minutes);
    }

    private Vitals withHp(int now) {
        return new Vitals(now, stamina, sickness, minutesSpent);
    }
}
