package echoes.contracts.gamedata;

import echoes.contracts.gear.Trait;
import java.util.Map;

/**
 * A topic of research.
 *
 * @param bonus what it adds, besides the knowledge that its topic gives
 */
public record Study(String name, String description, int lore, int minutes, Map<Trait, Integer> bonus)
        implements Checked {
    @Override
    public void check() {
        Check.atLeast("lore", lore, 0);
        Check.atLeast("minutes", minutes, 0);
        Check.amounts("bonus", bonus);
    }
}
