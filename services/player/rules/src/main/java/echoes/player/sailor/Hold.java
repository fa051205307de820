package echoes.player.sailor;

import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.SalvageSold;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the player has taken from the ruins.
 *
 * @param lore all that was found, whether or not research has used it
 * @param relics their names, in the order of taking
 */
public record Hold(int salvage, int lore, List<String> relics) {
    static final Hold EMPTY = new Hold(0, 0, List.of());

    Hold evolve(Event event) {
        return switch (event) {
            case SalvageGathered found -> plus(found.salvage());
            case CombatEnded fight -> plus(fight.salvage());
            case LootTaken loot -> plus(loot.salvage());
            case DareTaken dare -> plus(dare.salvage());
            case SalvageSold sale -> plus(-sale.salvage());
            case LoreFound _ -> new Hold(salvage, lore + 1, relics);
            case RelicTaken relic ->
                new Hold(
                        salvage,
                        lore,
                        Stream.concat(relics.stream(), Stream.of(relic.name())).toList());
            case RanToSafety flight ->
                new Hold(salvage - flight.salvageLost(), lore, relics.subList(0, relics.size() - flight.relicsLost()));
            default -> this;
        };
    }

    private Hold plus(int moreSalvage) {
        return new Hold(salvage + moreSalvage, lore, relics);
    }
}
