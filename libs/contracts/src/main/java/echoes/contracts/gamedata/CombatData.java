package echoes.contracts.gamedata;

/**
 * The player's side of a fight.
 *
 * @param guardShare how much of the enemy's blow a guard stops
 */
public record CombatData(
        Range attackDamage,
        Range heavyStrikeDamage,
        int heavyStrikeStamina,
        double criticalChance,
        double criticalMultiplier,
        double guardShare,
        int guardStamina) {

    public CombatData {
        Check.atLeast("heavy_strike_stamina", heavyStrikeStamina, 0);
        Check.fraction("critical_chance", criticalChance);
        Check.fraction("guard_share", guardShare);
    }
}
