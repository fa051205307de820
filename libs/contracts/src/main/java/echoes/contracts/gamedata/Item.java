package echoes.contracts.gamedata;

import echoes.contracts.gear.Effect;
import echoes.contracts.gear.ItemKind;
import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Trait;
import java.util.Map;

/**
 * Something to carry.
 *
 * @param price in coins, before an island's own factor
 * @param bonus what gear adds while it is worn
 * @param use what a supply does
 */
public record Item(
        String name,
        String description,
        String image,
        ItemKind kind,
        int price,
        int weight,
        Map<Trait, Integer> bonus,
        Map<Effect, Integer> use)
        implements Checked {
    @Override
    public void check() {
        Check.atLeast("price", price, 1);
        Check.atLeast("weight", weight, 0);
        Check.amounts("bonus", bonus);
        Check.amounts("use", use);
        Check.that(
                bonus.isEmpty() != kind.worn(), "bonus must be set for a weapon, armour or charm, and only for those");
        Check.that(use.isEmpty() != (kind == ItemKind.SUPPLY), "use must be set for a supply, and only for one");
        Check.that(
                !bonus.containsKey(Trait.MAX_HP) && !bonus.containsKey(Trait.MAX_STAMINA),
                "bonus cannot have max_hp or max_stamina, since gear can be taken off");
    }

    public int strength(Effect effect) {
        return use.getOrDefault(effect, 0);
    }

    /** What using it gives back to someone who lacks that much. */
    public Relief relief(Relief missing) {
        return new Relief(strength(Effect.HEAL), strength(Effect.REFRESH), strength(Effect.CURE)).upTo(missing);
    }
}
