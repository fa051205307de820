package echoes.view.api;

import echoes.contracts.gear.Trait;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The player's sheet.
 *
 * @param lore what research has not used
 * @param relicWeight what each relic adds to the load
 * @param nextLevelAt the experience that the next level takes; unset at the highest
 * @param daylight the minutes left of {@code maxDaylight}
 * @param traits totals, with gear, perks and research
 * @param perkChoice the perks on offer, if a level awaits its choice
 */
public record PlayerState(
        int hp,
        int maxHp,
        int stamina,
        int maxStamina,
        int salvage,
        int coins,
        int lore,
        int relics,
        List<String> relicNames,
        int relicWeight,
        String ship,
        int level,
        int experience,
        @Nullable Integer nextLevelAt,
        int daylight,
        int maxDaylight,
        int load,
        int maxLoad,
        Map<Trait, Integer> traits,
        List<Affliction> statuses,
        List<Carried> inventory,
        List<PerkCard> perks,
        List<PerkCard> perkChoice,
        List<ResearchCard> research) {

    public record Carried(ItemCard item, int count, boolean worn) {}

    /**
     * @param count how often it has been chosen
     * @param total the effect of all those together, in words
     */
    public record PerkCard(String id, String name, String effect, Map<Trait, Integer> bonus, int count, String total) {}

    public record ResearchCard(String id, String name, String description, int lore, boolean known) {}
}
