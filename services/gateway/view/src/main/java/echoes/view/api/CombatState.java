package echoes.view.api;

import echoes.contracts.event.Intent;
import java.util.List;

/**
 * The fight in progress.
 *
 * @param log the fight's latest lines, oldest first; the ambush opens it
 */
public record CombatState(EnemyState enemy, Intent intent, int round, double fleeChance, List<Happening> log) {
    public record EnemyState(String id, String name, String image, int hp, int maxHp, int armour) {}
}
