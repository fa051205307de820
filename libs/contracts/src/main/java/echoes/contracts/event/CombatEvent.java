package echoes.contracts.event;

import static echoes.contracts.Services.PLAYER;

/** Written by the combat service. */
public sealed interface CombatEvent extends Event {
    record CombatStarted(String enemy, int enemyHp, int hp, int stamina, Intent intent) implements CombatEvent {}

    /** @param enemyHp what the enemy has left */
    record PlayerAttacked(boolean heavy, boolean critical, int damage, int blocked, int staminaCost, int enemyHp)
            implements CombatEvent {}

    record PlayerGuarded(int staminaGained) implements CombatEvent {}

    record FleeAttempted(double chance, double roll, boolean escaped) implements CombatEvent {}

    /** @param hp what the player has left */
    record EnemyActed(String move, int damage, int blocked, int hp) implements CombatEvent {}

    record IntentShown(Intent intent) implements CombatEvent {}

    /** Hands health and stamina back to player. */
    @FoldedBy(PLAYER)
    record CombatEnded(FightResult result, String enemy, int hp, int stamina, int salvage) implements CombatEvent {}
}
