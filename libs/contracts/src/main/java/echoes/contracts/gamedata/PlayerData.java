package echoes.contracts.gamedata;

import echoes.contracts.unit.Hours;

/** The player, and what their actions cost and give. */
public record PlayerData(
        int maxHp,
        int maxStamina,
        int metresPerStamina,
        Hours landingHours,
        Recovery restInTown,
        Recovery waitAtAnchor,
        Gathering gathering,
        Exploring exploring,
        int relicsNeeded,
        Scoring score) {

    public PlayerData {
        Check.atLeast("max_hp", maxHp, 1);
        Check.atLeast("max_stamina", maxStamina, 1);
        Check.atLeast("metres_per_stamina", metresPerStamina, 1);
    }

    public record Recovery(Hours hours, int hp, int stamina) {
        public Recovery {
            Check.atLeast("hp", hp, 0);
            Check.atLeast("stamina", stamina, 1);
        }
    }

    /** @param times how often one node can be searched before it is bare */
    public record Gathering(int stamina, int times, Range salvage, int extraPerDangerLevel) {
        public Gathering {
            Check.atLeast("stamina", stamina, 0);
            Check.atLeast("times", times, 1);
        }
    }

    /**
     * @param sight in hexes
     * @param headStart the steps for which no patrol catches a player who has fled
     * @param escapeShare how much of an expedition's salvage is dropped in running to safety
     */
    public record Exploring(Hours hours, int sight, int headStart, int escapeHp, double escapeShare) {
        public Exploring {
            Check.atLeast("sight", sight, 1);
            Check.atLeast("escape_hp", escapeHp, 0);
            Check.fraction("escape_share", escapeShare);
        }
    }

    public record Scoring(int perRelic, int perLore, int perSalvage, int perWeekToSpare) {}
}
