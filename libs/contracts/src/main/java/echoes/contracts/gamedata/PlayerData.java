package echoes.contracts.gamedata;

import echoes.contracts.gear.Trait;
import echoes.contracts.unit.Hours;
import java.util.List;
import java.util.Map;

/**
 * The player, and what their actions cost and give.
 *
 * @param traits before gear, perks and research; one that is not listed is 0
 * @param items what a run starts with
 * @param daylightMinutes a day's budget, which a rest or a passage refills
 */
public record PlayerData(
        Map<Trait, Integer> traits,
        int coins,
        Map<String, Integer> items,
        int daylightMinutes,
        Walking walking,
        Hours landingHours,
        Recovery restInTown,
        Recovery convalescence,
        Recovery waitAtAnchor,
        Gathering gathering,
        Exploring exploring,
        int relicsNeeded,
        int relicWeight,
        Scoring score)
        implements Checked {
    @Override
    public void check() {
        Check.amounts("traits", traits);
        for (Trait needed : List.of(Trait.MAX_HP, Trait.MAX_STAMINA, Trait.CARRY)) {
            Check.that(traits.containsKey(needed), "traits must have max_hp, max_stamina and carry");
        }
        Check.atLeast("coins", coins, 0);
        Check.amounts("items", items);
        Check.atLeast("daylight_minutes", daylightMinutes, 1);
        Check.atLeast("relics_needed", relicsNeeded, 1);
        Check.atLeast("relic_weight", relicWeight, 0);
    }

    /** @param fullLoadSurcharge the share that is added to a walk's stamina at the weight limit */
    public record Walking(int metresPerStamina, int metresPerMinute, double fullLoadSurcharge) implements Checked {
        @Override
        public void check() {
            Check.atLeast("metres_per_stamina", metresPerStamina, 1);
            Check.atLeast("metres_per_minute", metresPerMinute, 1);
            Check.fraction("full_load_surcharge", fullLoadSurcharge);
        }
    }

    /** @param sickness the stacks of ash sickness that pass */
    public record Recovery(Hours hours, int hp, int stamina, int sickness) implements Checked {
        @Override
        public void check() {
            Check.atLeast("hours", hours.count(), 1);
            Check.atLeast("hp", hp, 0);
            Check.atLeast("stamina", stamina, 1);
            Check.atLeast("sickness", sickness, 0);
        }
    }

    /** @param times how often one node can be searched before it is bare */
    public record Gathering(int stamina, int minutes, int times, Range salvage, int extraPerDangerLevel)
            implements Checked {
        @Override
        public void check() {
            Check.atLeast("stamina", stamina, 0);
            Check.atLeast("minutes", minutes, 0);
            Check.atLeast("times", times, 1);
            Check.atLeast("extra_per_danger_level", extraPerDangerLevel, 0);
        }
    }

    /**
     * @param sight in hexes
     * @param headStart the steps for which no patrol catches a player who has fled
     * @param escapeShare how much of an expedition's salvage is dropped in running to safety
     * @param upwindStamina added to a step within 30° of upwind
     * @param smokeStamina added to a step into smoke
     * @param plume how many hexes a vent's smoke drifts
     */
    public record Exploring(
            Hours hours,
            int sight,
            int headStart,
            int escapeHp,
            double escapeShare,
            int upwindStamina,
            int smokeStamina,
            int plume)
            implements Checked {
        @Override
        public void check() {
            Check.atLeast("sight", sight, 1);
            Check.atLeast("head_start", headStart, 0);
            Check.atLeast("escape_hp", escapeHp, 0);
            Check.fraction("escape_share", escapeShare);
            Check.atLeast("upwind_stamina", upwindStamina, 0);
            Check.atLeast("smoke_stamina", smokeStamina, 0);
            Check.atLeast("plume", plume, 0);
        }
    }

    /** @param perTreasureCoin for each coin of a treasure's list price */
    public record Scoring(int perRelic, int perLore, int perSalvage, int perTreasureCoin, int perWeekToSpare) {}
}
