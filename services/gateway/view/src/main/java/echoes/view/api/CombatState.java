package echoes.view.api;

import echoes.contracts.event.Intent;
import echoes.contracts.gamedata.Range;
import java.util.List;

/**
 * The fight in progress.
 *
 * @param attack what an attack would deal now, without a critical hit; {@code heavyStrike} likewise
 * @param criticalAttack what an attack would deal as a critical hit; {@code criticalHeavyStrike} likewise
 * @param guardStops how much of the intent's damage a guard would stop
 * @param supplies every kind that there is, carried or not, always in the same order
 * @param log the fight's latest lines, oldest first; the ambush opens it
 */
public record CombatState(
        EnemyState enemy,
        Intent intent,
        int round,
        double fleeChance,
        Range attack,
        Range heavyStrike,
        double criticalChance,
        Range criticalAttack,
        Range criticalHeavyStrike,
        int heavyStrikeStamina,
        int guardStops,
        List<Supply> supplies,
        List<Happening> log) {
    public record Supply(String id, String name, String image, int count) {}

    /** @param upcoming its moves after the intent, in words, once research has taught them */
    public record EnemyState(
            String id,
            String name,
            String image,
            int hp,
            int maxHp,
            int armour,
            boolean guardian,
            List<Affliction> statuses,
            List<String> upcoming) {}
}
