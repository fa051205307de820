package echoes.player.sailor;

import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.map.PlaceId;
import java.util.HashMap;
import java.util.Map;

/**
 * What the player has taken.
 *
 * @param searches how often each place has been searched
 */
public record Hold(int salvage, Map<PlaceId, Integer> searches) {
    static final Hold EMPTY = new Hold(0, Map.of());

    Hold evolve(Event event) {
        return switch (event) {
            case SalvageGathered found -> {
                Map<PlaceId, Integer> more = new HashMap<>(searches);
                more.merge(found.place(), 1, Integer::sum);
                yield new Hold(salvage + found.salvage(), more);
            }
            case CombatEnded fight -> new Hold(salvage + fight.salvage(), searches);
            default -> this;
        };
    }

    public int searchesOf(PlaceId place) {
        return searches.getOrDefault(place, 0);
    }
}
