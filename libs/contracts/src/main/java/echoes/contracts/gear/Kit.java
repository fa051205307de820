package echoes.contracts.gear;

import java.util.Map;

/**
 * What the player takes into a fight.
 *
 * @param traits totals, with the base values, gear, perks and research
 * @param supplies how many of each
 */
public record Kit(Map<Trait, Integer> traits, Map<String, Integer> supplies, int sickness) {
    public int of(Trait trait) {
        return traits.getOrDefault(trait, 0);
    }
}
