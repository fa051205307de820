package echoes.combat;

import static echoes.contracts.Decisions.askForInput;
import static echoes.contracts.Decisions.handTo;

import echoes.contracts.Dice;
import echoes.contracts.Services;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.EnemyActed;
import echoes.contracts.event.CombatEvent.FleeAttempted;
import echoes.contracts.event.CombatEvent.IntentShown;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import echoes.contracts.event.CombatEvent.PlayerGuarded;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.Intent;
import echoes.contracts.gamedata.CombatData;
import echoes.contracts.gamedata.Enemy;
import echoes.eventsourcing.Decision;
import java.util.List;

/** One round: the player's action, and the enemy's answer if the fight goes on. */
final class Round {
    private Round() {}

    static Decision.Accepted<Event> strike(Arena arena, boolean heavy, int staminaCost) {
        CombatData combat = arena.data().combat();
        Fight fight = arena.fight();
        Dice dice = arena.dice("strike");
        int rolled = (heavy ? combat.heavyStrikeDamage() : combat.attackDamage()).roll(dice);
        boolean critical = dice.chance(combat.criticalChance());
        int force = critical ? (int) (rolled * combat.criticalMultiplier()) : rolled;
        int blocked = Math.min(
                force, fight.intent().block() + (heavy ? 0 : arena.enemy().armour()));
        int damage = force - blocked;
        PlayerAttacked blow = new PlayerAttacked(
                heavy, critical, damage, blocked, staminaCost, Math.max(0, fight.enemyHp() - damage));
        Arena after = arena.evolve(blow);
        return (blow.enemyHp() == 0 ? end(after, FightResult.WON) : enemyTurn(after, 0)).after(List.of(blow));
    }

    static Decision.Accepted<Event> guard(Arena arena) {
        CombatData combat = arena.data().combat();
        int room = arena.data().player().maxStamina() - arena.fight().stamina();
        PlayerGuarded guard = new PlayerGuarded(Math.min(room, combat.guardStamina()));
        return enemyTurn(arena.evolve(guard), combat.guardShare()).after(List.of(guard));
    }

    static Decision.Accepted<Event> flee(Arena arena) {
        double chance = arena.enemy().fleeChance();
        double roll = arena.dice("flee").fraction();
        FleeAttempted attempt = new FleeAttempted(chance, roll, roll < chance);
        return (attempt.escaped() ? end(arena, FightResult.FLED) : enemyTurn(arena, 0)).after(List.of(attempt));
    }

    static Decision.Accepted<Event> end(Arena arena, FightResult result) {
        Fight fight = arena.fight();
        int salvage = result == FightResult.WON ? arena.enemy().salvage().roll(arena.dice("salvage")) : 0;
        return handTo(Services.PLAYER, new CombatEnded(result, fight.enemy(), fight.hp(), fight.stamina(), salvage));
    }

    /** Its damage is rolled now, so the number that the player sees is the number that lands. */
    static Intent nextIntent(Arena arena) {
        List<Enemy.Tactic> pattern = arena.enemy().pattern();
        Enemy.Tactic tactic = pattern.get(arena.fight().round() % pattern.size());
        return new Intent(tactic.name(), tactic.damage().roll(arena.dice("intent")), tactic.block());
    }

    private static Decision.Accepted<Event> enemyTurn(Arena arena, double guardedShare) {
        Intent intent = arena.fight().intent();
        int blocked = (int) Math.round(intent.damage() * guardedShare);
        int damage = intent.damage() - blocked;
        EnemyActed blow = new EnemyActed(
                intent.name(), damage, blocked, Math.max(0, arena.fight().hp() - damage));
        return blow.hp() == 0
                ? end(arena.evolve(blow), FightResult.DIED).after(List.of(blow))
                : askForInput(blow, new IntentShown(nextIntent(arena)));
    }
}
