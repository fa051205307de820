package echoes.combat;

import static echoes.contracts.event.Decisions.askForInput;
import static echoes.contracts.event.Decisions.handTo;

import echoes.contracts.Dice;
import echoes.contracts.Services;
import echoes.contracts.event.CombatEvent.BloodLost;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.EnemyActed;
import echoes.contracts.event.CombatEvent.EnemyStunned;
import echoes.contracts.event.CombatEvent.FleeAttempted;
import echoes.contracts.event.CombatEvent.IntentShown;
import echoes.contracts.event.CombatEvent.ItemUsedInFight;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import echoes.contracts.event.CombatEvent.PlayerGuarded;
import echoes.contracts.event.CombatEvent.StatusInflicted;
import echoes.contracts.event.Combatant;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.Intent;
import echoes.contracts.gamedata.Enemy;
import echoes.contracts.gamedata.Item;
import echoes.contracts.gear.Effect;
import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Status;
import echoes.contracts.gear.Trait;
import echoes.eventsourcing.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** One round: the player's action, the enemy's answer if it can still give one, and then bleeding. */
final class Round {
    private enum Opening {
        NONE,
        GUARDED,
        STUNNED
    }

    private final List<Event> events = new ArrayList<>();
    private Arena arena;

    Round(Arena arena) {
        this.arena = arena;
    }

    Decision.Accepted<Event> strike(boolean heavy, int staminaCost) {
        Dice dice = arena.dice("strike");
        int rolled = Odds.force(arena, heavy).roll(dice);
        boolean critical = dice.chance(Odds.critical(arena));
        int force = critical ? Odds.criticalForce(arena, rolled) : rolled;
        int blocked = Math.min(force, Odds.resistance(arena, heavy));
        int damage = force - blocked;
        note(new PlayerAttacked(heavy, critical, damage, blocked, staminaCost, left(Combatant.ENEMY, damage)));
        if ((heavy || critical) && damage > 0) {
            inflict(Combatant.ENEMY, Status.BLEEDING, arena.fight().kit().of(Trait.BLEED));
        }
        return finish(heavy && arena.fight().intent().interruptible() ? Opening.STUNNED : Opening.NONE);
    }

    Decision.Accepted<Event> guard() {
        note(new PlayerGuarded(Odds.restoredByGuard(arena)));
        return finish(Opening.GUARDED);
    }

    Decision.Accepted<Event> use(String id) {
        Item supply = arena.data().item(id);
        int damage = supply.strength(Effect.HARM);
        Relief relief = supply.relief(arena.fight().missing());
        note(new ItemUsedInFight(id, relief, damage, left(Combatant.ENEMY, damage)));
        return finish(supply.strength(Effect.STUN) > 0 ? Opening.STUNNED : Opening.NONE);
    }

    Decision.Accepted<Event> flee() {
        double chance = Odds.flee(arena);
        double roll = arena.dice("flee").fraction();
        note(new FleeAttempted(chance, roll, roll < chance));
        return roll < chance ? end(FightResult.FLED) : finish(Opening.NONE);
    }

    Decision.Accepted<Event> end(FightResult result) {
        return handTo(Services.PLAYER, ending(result)).after(events);
    }

    /** Says what the player leaves the fight with. Only winning is rewarded. */
    private CombatEnded ending(FightResult result) {
        Fight fight = arena.fight();
        Enemy enemy = arena.enemy();
        boolean won = result == FightResult.WON;
        Dice dice = arena.dice("spoils");
        List<String> loot = new ArrayList<>();
        if (won) {
            new TreeMap<>(enemy.loot()).forEach((item, chance) -> {
                if (dice.chance(chance)) {
                    loot.add(item);
                }
            });
        }
        return new CombatEnded(
                result,
                fight.enemy(),
                fight.player().hp(),
                fight.stamina(),
                fight.kit().sickness(),
                won ? enemy.salvage().roll(dice) : 0,
                won ? enemy.experience() : 0,
                loot);
    }

    private Decision.Accepted<Event> finish(Opening opening) {
        if (bothStand()) {
            enemyTurn(opening);
        }
        bleed(Combatant.ENEMY);
        bleed(Combatant.PLAYER);
        if (bothStand()) {
            return askForInput(new IntentShown(arena.nextIntent())).after(events);
        }
        return end(arena.fight().player().hp() == 0 ? FightResult.DIED : FightResult.WON);
    }

    private void enemyTurn(Opening opening) {
        Intent intent = arena.fight().intent();
        if (opening == Opening.STUNNED) {
            note(new EnemyStunned(intent.name()));
            return;
        }
        int blocked = opening == Opening.GUARDED ? Odds.stoppedByGuard(arena) : 0;
        int damage = intent.damage() - blocked;
        note(new EnemyActed(intent.name(), damage, blocked, left(Combatant.PLAYER, damage)));
        if (opening != Opening.GUARDED) {
            new TreeMap<>(intent.inflicts()).forEach((status, stacks) -> inflict(Combatant.PLAYER, status, stacks));
        }
    }

    private void inflict(Combatant on, Status status, int more) {
        if (more > 0 && bothStand()) {
            int stacks = arena.fight().side(on).stacks(status) + more;
            note(new StatusInflicted(
                    on, status, Math.min(stacks, arena.data().combat().mostStacks())));
        }
    }

    private void bleed(Combatant who) {
        int stacks = arena.fight().side(who).stacks(Status.BLEEDING);
        if (stacks > 0 && bothStand()) {
            note(new BloodLost(who, stacks, left(who, stacks)));
        }
    }

    private boolean bothStand() {
        return arena.fight().player().hp() > 0 && arena.fight().foe().hp() > 0;
    }

    private int left(Combatant who, int damage) {
        return Math.max(0, arena.fight().side(who).hp() - damage);
    }

    private void note(Event event) {
        events.add(event);
        arena = arena.evolve(event);
    }
}
