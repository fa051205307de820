package echoes.combat;

import echoes.contracts.event.CombatEvent;
import echoes.contracts.event.CombatEvent.*;
import echoes.contracts.event.Combatant;
import echoes.contracts.event.Intent;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.gear.Counts;
import echoes.contracts.gear.Kit;
import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Status;
import echoes.contracts.gear.Trait;
import java.util.Map;

/**
 * One fight, from the ambush on.
 *
 * @param round 0 until the enemy has shown its first intent
 */
public record Fight(
        String enemy,
        Map<Trait, Integer> traits,
        Map<String, Integer> supplies,
        Side player,
        Side foe,
        int stamina,
        int round,
        Intent intent,
        boolean over) {
    private static final Intent NOT_YET_SHOWN = new Intent("", 0, 0, Map.of(), false);

    static Fight ambush(EncounterTriggered ambush) {
        Kit kit = ambush.kit();
        return new Fight(
                ambush.enemy(),
                kit.traits(),
                kit.supplies(),
                new Side(ambush.hp(), Map.of()).with(Status.ASH_SICKNESS, kit.sickness()),
                new Side(0, Map.of()),
                ambush.stamina(),
                0,
                NOT_YET_SHOWN,
                false);
    }

    Fight evolve(CombatEvent event) {
        return switch (event) {
            case CombatStarted start ->
                with(Combatant.ENEMY, foe.at(start.enemyHp())).showing(start.intent());
            case PlayerAttacked blow -> acted(player, blow.enemyHp(), -blow.staminaCost(), supplies);
            case PlayerGuarded guard -> acted(player, foe.hp(), guard.staminaGained(), supplies);
            case FleeAttempted _ -> acted(player, foe.hp(), 0, supplies);
            case ItemUsedInFight used ->
                acted(
                        player.relieved(used.relief()),
                        used.enemyHp(),
                        used.relief().stamina(),
                        Counts.plus(supplies, used.item(), -1));
            case EnemyActed blow -> with(Combatant.PLAYER, player.at(blow.hp()));
            case EnemyStunned _ -> this;
            case StatusInflicted hit -> with(hit.on(), side(hit.on()).with(hit.status(), hit.stacks()));
            case BloodLost loss ->
                with(loss.by(), side(loss.by()).at(loss.hp()).with(Status.BLEEDING, loss.damage() - 1));
            case IntentShown next -> showing(next.intent());
            case CombatEnded _ -> new Fight(enemy, traits, supplies, player, foe, stamina, round, intent, true);
        };
    }

    public Kit kit() {
        return new Kit(traits, supplies, player.stacks(Status.ASH_SICKNESS));
    }

    public Relief missing() {
        Kit kit = kit();
        return new Relief(kit.of(Trait.MAX_HP) - player.hp(), kit.of(Trait.MAX_STAMINA) - stamina, kit.sickness());
    }

    Side side(Combatant who) {
        return who == Combatant.PLAYER ? player : foe;
    }

    private Fight acted(Side now, int enemyHp, int moreStamina, Map<String, Integer> left) {
        Side unstunned = now.with(Status.STUNNED, 0);
        return new Fight(enemy, traits, left, unstunned, foe.at(enemyHp), stamina + moreStamina, round, intent, false);
    }

    private Fight with(Combatant who, Side side) {
        boolean own = who == Combatant.PLAYER;
        return new Fight(enemy, traits, supplies, own ? side : player, own ? foe : side, stamina, round, intent, false);
    }

    private Fight showing(Intent next) {
        return new Fight(enemy, traits, supplies, player, foe, stamina, round + 1, next, false);
    }
}
