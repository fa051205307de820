package echoes.contracts.event;

import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Status;
import java.util.List;

/** Written by the combat service. */
public sealed interface CombatEvent extends FoldedBy.Combat {
    record CombatStarted(String enemy, int enemyHp, int hp, int stamina, Intent intent) implements CombatEvent {}

    /** @param enemyHp what the enemy has left */
    record PlayerAttacked(boolean heavy, boolean critical, int damage, int blocked, int staminaCost, int enemyHp)
            implements CombatEvent {}

    record PlayerGuarded(int staminaGained) implements CombatEvent {}

    record ItemUsedInFight(String item, Relief relief, int damage, int enemyHp)
            implements CombatEvent, FoldedBy.Player {}

    record FleeAttempted(double chance, double roll, boolean escaped) implements CombatEvent {}

    /** @param hp what the player has left */
    record EnemyActed(String move, int damage, int blocked, int hp) implements CombatEvent {}

    /** The enemy loses that move. */
    record EnemyStunned(String move) implements CombatEvent {}

    /** @param stacks how many there are now */
    record StatusInflicted(Combatant on, Status status, int stacks) implements CombatEvent {}

    /** @param hp what the bleeder has left */
    record BloodLost(Combatant by, int damage, int hp) implements CombatEvent {}

    record IntentShown(Intent intent) implements CombatEvent {}

    /** Ends the fight, and returns the player's health and stamina to the player service. */
    record CombatEnded(
            FightResult result,
            String enemy,
            int hp,
            int stamina,
            int sickness,
            int salvage,
            int experience,
            List<String> loot)
            implements CombatEvent, FoldedBy.Player {}
}
