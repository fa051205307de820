package echoes.combat;

import echoes.contracts.event.CombatEvent;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.CombatEvent.EnemyActed;
import echoes.contracts.event.CombatEvent.FleeAttempted;
import echoes.contracts.event.CombatEvent.IntentShown;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import echoes.contracts.event.CombatEvent.PlayerGuarded;
import echoes.contracts.event.Intent;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;

/**
 * One fight, from the ambush on.
 *
 * @param round 0 until the enemy has shown its first intent
 */
public record Fight(String enemy, int enemyHp, int hp, int stamina, int round, Intent intent, boolean over) {
    private static final Intent NOT_YET_SHOWN = new Intent("", 0, 0);

    static Fight ambush(EncounterTriggered ambush) {
        return new Fight(ambush.enemy(), 0, ambush.hp(), ambush.stamina(), 0, NOT_YET_SHOWN, false);
    }

    Fight evolve(CombatEvent event) {
        return switch (event) {
            case CombatStarted start ->
                new Fight(enemy, start.enemyHp(), start.hp(), start.stamina(), 1, start.intent(), false);
            case PlayerAttacked blow ->
                new Fight(enemy, blow.enemyHp(), hp, stamina - blow.staminaCost(), round, intent, false);
            case PlayerGuarded guard ->
                new Fight(enemy, enemyHp, hp, stamina + guard.staminaGained(), round, intent, false);
            case FleeAttempted _ -> this;
            case EnemyActed blow -> new Fight(enemy, enemyHp, blow.hp(), stamina, round, intent, false);
            case IntentShown next -> new Fight(enemy, enemyHp, hp, stamina, round + 1, next.intent(), false);
            case CombatEnded _ -> new Fight(enemy, enemyHp, hp, stamina, round, intent, true);
        };
    }
}
