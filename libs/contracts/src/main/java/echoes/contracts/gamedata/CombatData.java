package echoes.contracts.gamedata;

/**
 * The player's side of a fight.
 *
 * @param guardShare how much of the enemy's blow a guard stops
 * @param stunnedShare how much of a stunned player's blow lands
 * @param mostStacks of any one status
 */
public record CombatData(
        Range attackDamage,
        Range heavyStrikeDamage,
        int heavyStrikeStamina,
        double criticalMultiplier,
        double guardShare,
        int guardStamina,
        double stunnedShare,
        int mostStacks)
        implements Checked {
    @Override
    public void check() {
        Check.atLeast("heavy_strike_stamina", heavyStrikeStamina, 0);
        Check.that(criticalMultiplier >= 1, "critical_multiplier must be at least 1, not " + criticalMultiplier);
        Check.fraction("guard_share", guardShare);
        Check.atLeast("guard_stamina", guardStamina, 0);
        Check.fraction("stunned_share", stunnedShare);
        Check.atLeast("most_stacks", mostStacks, 1);
    }
}
