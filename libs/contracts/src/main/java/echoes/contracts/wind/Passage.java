package echoes.contracts.wind;

import echoes.contracts.Copies;
import echoes.contracts.unit.Hours;
import java.util.List;

/**
 * The price of sailing one link.
 *
 * @param modifiers whatever took it off the base table
 */
public record Passage(WindEffect effect, Hours hours, List<String> modifiers) {
    Passage with(String modifier) {
        return new Passage(effect, hours, Copies.with(modifiers, modifier));
    }
}
