package echoes.player.sailor;

import echoes.contracts.Copies;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import java.util.List;

/**
 * What the player has taken from the ruins.
 *
 * @param lore all that was found, whether or not research has used it
 * @param relics their names, in the order of taking
 */
public record Hold(int salvage, int lore, List<String> relics) {
    static final Hold EMPTY = new Hold(0, 0, List.of());

    Hold plus(int moreSalvage) {
        return new Hold(salvage + moreSalvage, lore, relics);
    }

    Hold withLore() {
        return new Hold(salvage, lore + 1, relics);
    }

    Hold withRelic(String name) {
        return new Hold(salvage, lore, Copies.with(relics, name));
    }

    Hold after(RanToSafety flight) {
        return new Hold(salvage - flight.salvageLost(), lore, relics.subList(0, relics.size() - flight.relicsLost()));
    }

    /** What has been added since it held that. */
    Hold since(Hold earlier) {
        return new Hold(
                salvage - earlier.salvage, lore - earlier.lore, relics.subList(earlier.relics.size(), relics.size()));
    }
}
