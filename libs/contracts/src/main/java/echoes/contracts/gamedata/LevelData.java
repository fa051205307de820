package echoes.contracts.gamedata;

import static java.util.Objects.requireNonNull;

import echoes.contracts.gear.Trait;
import java.util.List;
import java.util.Map;

/**
 * Levels, and the perks that they offer.
 *
 * @param experience the total that level 2, 3, … takes
 * @param choices how many perks each level offers
 */
public record LevelData(List<Integer> experience, int choices, Map<String, Perk> perks) implements Checked {
    private static final int MOST_LEVELS = 30;

    @Override
    public void check() {
        Check.rising("experience", experience);
        Check.that(experience.size() < MOST_LEVELS, "experience must have fewer than " + MOST_LEVELS + " entries");
        Check.atLeast("choices", choices, 1);
        Check.atLeast("the number of perks", perks.size(), choices);
    }

    public record Perk(String name, Map<Trait, Integer> bonus) implements Checked {
        @Override
        public void check() {
            Check.amounts("bonus", bonus);
        }
    }

    public Perk perk(String id) {
        return requireNonNull(perks.get(id), id);
    }
}
