package echoes.combat;

import echoes.contracts.gamedata.CombatData;
import echoes.contracts.gamedata.Range;
import echoes.contracts.gear.Kit;
import echoes.contracts.gear.Status;
import echoes.contracts.gear.Trait;

/** The numbers that the player is shown before choosing, and that the round then uses. */
public final class Odds {
    private static final double PERCENT = 100;

    private Odds() {}

    /** The force of a blow, before a critical hit, the enemy's block and its armour. */
    public static Range force(Arena arena, boolean heavy) {
        CombatData combat = arena.data().combat();
        Kit kit = arena.fight().kit();
        Range base = heavy ? combat.heavyStrikeDamage() : combat.attackDamage();
        int bonus = kit.of(Trait.DAMAGE) - kit.sickness();
        double share = arena.fight().player().stacks(Status.STUNNED) > 0 ? combat.stunnedShare() : 1;
        return new Range(
                Math.max(1, (int) ((base.min() + bonus) * share)), Math.max(1, (int) ((base.max() + bonus) * share)));
    }

    /** What the enemy takes off a blow. A heavy strike passes through armour. */
    public static int resistance(Arena arena, boolean heavy) {
        return arena.fight().intent().block() + (heavy ? 0 : arena.enemy().armour());
    }

    /** What gets through, without a critical hit. */
    public static Range damage(Arena arena, boolean heavy) {
        return lessResistance(force(arena, heavy), resistance(arena, heavy));
    }

    public static Range criticalDamage(Arena arena, boolean heavy) {
        Range force = force(arena, heavy);
        return lessResistance(
                new Range(criticalForce(arena, force.min()), criticalForce(arena, force.max())),
                resistance(arena, heavy));
    }

    static int criticalForce(Arena arena, int force) {
        return (int) (force * arena.data().combat().criticalMultiplier());
    }

    private static Range lessResistance(Range force, int resistance) {
        return new Range(Math.max(0, force.min() - resistance), Math.max(0, force.max() - resistance));
    }

    public static int stoppedByGuard(Arena arena) {
        return (int) Math.round(
                arena.fight().intent().damage() * arena.data().combat().guardShare());
    }

    public static int restoredByGuard(Arena arena) {
        return Math.min(arena.fight().missing().stamina(), arena.data().combat().guardStamina());
    }

    public static double critical(Arena arena) {
        return Math.min(1, arena.fight().kit().of(Trait.CRITICAL) / PERCENT);
    }

    public static double flee(Arena arena) {
        long points = Math.round(arena.enemy().fleeChance() * PERCENT)
                + arena.fight().kit().of(Trait.FLEE);
        return Math.min(1, points / PERCENT);
    }
}
