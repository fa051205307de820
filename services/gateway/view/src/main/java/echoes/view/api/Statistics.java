package echoes.view.api;

/** @param distanceWalked in metres */
public record Statistics(
        int distanceWalked,
        int passages,
        double weeksSailed,
        int passagesWithWind,
        int passagesAgainstWind,
        int landings,
        int rests,
        int errands,
        int expeditions,
        int steps,
        int ambushes,
        int fightsWon,
        int fightsFled,
        int damageDealt,
        int damageTaken,
        int criticalHits,
        int itemsUsed,
        int salvageFound,
        int loreFound,
        int coinsEarned,
        int coinsSpent) {}
