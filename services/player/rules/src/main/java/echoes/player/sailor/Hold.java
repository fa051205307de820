package echoes.player.sailor;

import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.map.PlaceId;
import java.util.HashMap;
import java.util.Map;

/**
 * What the player has taken.
 *
 * @param searches how often each place has been searched
 */
public record Hold(int salvage, int lore, int relics, Map<PlaceId, Integer> searches) {
    static final Hold EMPTY = new Hold(0, 0, 0, Map.of());

    Hold evolve(Event event) {
        return switch (event) {
            case SalvageGathered found -> {
                Map<PlaceId, Integer> more = new HashMap<>(searches);
                more.merge(found.place(), 1, Integer::sum);
                yield new Hold(salvage + found.salvage(), lore, relics, more);
            }
            case CombatEnded fight -> plus(fight.salvage(), 0, 0);
            case LootTaken loot -> plus(loot.salvage(), 0, 0);
            case DareTaken dare -> plus(dare.salvage(), 0, 0);
            case LoreFound _ -> plus(0, 1, 0);
            case RelicTaken _ -> plus(0, 0, 1);
            case RanToSafety flight -> plus(-flight.salvageLost(), 0, -flight.relicsLost());
            default -> this;
        };
    }

    public int searchesOf(PlaceId place) {
        return searches.getOrDefault(place, 0);
    }

    private Hold plus(int moreSalvage, int moreLore, int moreRelics) {
        return new Hold(salvage + moreSalvage, lore + moreLore, relics + moreRelics, searches);
    }
}
