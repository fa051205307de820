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

    public record Scoring(int perSalvage, int perWeekToSpare) {}
}
