package echoes.view.combat;

import echoes.combat.Arena;
import echoes.combat.Fight;
import echoes.combat.Odds;
import echoes.contracts.event.CombatEvent;
import echoes.contracts.event.CombatEvent.*;
import echoes.contracts.event.Combatant;
import echoes.contracts.gamedata.Enemy;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Item;
import echoes.contracts.gear.Topic;
import echoes.player.expedition.Finds;
import echoes.view.api.CombatState;
import echoes.view.api.Happening;
import echoes.view.fold.RunView;
import echoes.view.text.ItemText;
import echoes.view.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows a fight, and tells its blows. */
public final class CombatView {
    private CombatView() {}

    public static CombatState of(RunView view, List<Happening> log) {
        Arena arena = view.arena();
        Fight fight = arena.fight();
        Enemy enemy = arena.enemy();
        return new CombatState(
                new CombatState.EnemyState(
                        fight.enemy(),
                        enemy.name(),
                        enemy.image(),
                        fight.foe().hp(),
                        enemy.hp(),
                        enemy.armour(),
                        Finds.facesGuardian(view.sailor()),
                        ItemText.afflictions(fight.foe().statuses(), arena.data()),
                        view.sailor().learning().knows(Topic.WEAKNESSES) ? upcoming(enemy, fight.round()) : List.of()),
                fight.intent(),
                fight.round(),
                Odds.flee(arena),
                Odds.damage(arena, false),
                Odds.damage(arena, true),
                Odds.critical(arena),
                Odds.criticalDamage(arena, false),
                Odds.criticalDamage(arena, true),
                arena.data().combat().heavyStrikeStamina(),
                Odds.stoppedByGuard(arena),
                supplies(arena),
                log);
    }

    public static @Nullable String tell(CombatEvent event, Arena arena) {
        String enemy = (event instanceof CombatEnded end ? arena.data().enemy(end.enemy()) : arena.enemy()).name();
        return switch (event) {
            case CombatStarted _, IntentShown _ -> null;
            case PlayerAttacked blow ->
                (blow.critical() ? "A critical hit! " : "") + (blow.heavy() ? "Your heavy strike" : "Your attack")
                        + " deals " + damage(blow.damage(), blow.blocked());
            case PlayerGuarded _ -> "You raise your guard.";
            case ItemUsedInFight used ->
                "You use the " + arena.data().item(used.item()).name()
                        + (used.damage() > 0 ? ", for " + damage(used.damage(), 0) : Words.regained(used.relief()));
            case FleeAttempted attempt -> attempt.escaped() ? "You break away." : "You try to flee, and are cut off.";
            case EnemyActed blow ->
                enemy + ": " + blow.move()
                        + (blow.damage() + blow.blocked() == 0
                                ? "."
                                : ", for " + damage(blow.damage(), blow.blocked()));
            case EnemyStunned stun -> "The " + enemy + " is stunned, and loses its " + stun.move() + ".";
            case StatusInflicted hit when hit.on() == Combatant.ENEMY -> "The " + enemy + " is bleeding.";
            case StatusInflicted hit ->
                switch (hit.status()) {
                    case BLEEDING -> "You are bleeding.";
                    case STUNNED -> "You are stunned.";
                    case ASH_SICKNESS -> "Ash fills your lungs.";
                };
            case BloodLost loss ->
                (loss.by() == Combatant.PLAYER ? "You bleed" : "The " + enemy + " bleeds") + " for "
                        + damage(loss.damage(), 0);
            case CombatEnded end ->
                switch (end.result()) {
                    case WON -> "You defeat the " + enemy + ", and gain " + spoils(end, arena.data()) + ".";
                    case FLED -> "You lose the " + enemy + " in the haze.";
                    case DIED -> "You are struck down by the " + enemy + ".";
                    case ABANDONED -> null;
                };
        };
    }

    private static List<CombatState.Supply> supplies(Arena arena) {
        return arena.supplyKinds().stream()
                .map(id -> {
                    Item item = arena.data().item(id);
                    int count = arena.fight().supplies().getOrDefault(id, 0);
                    return new CombatState.Supply(id, item.name(), item.image(), count);
                })
                .toList();
    }

    private static List<String> upcoming(Enemy enemy, int round) {
        List<Enemy.Tactic> pattern = enemy.pattern();
        return IntStream.range(round, round + pattern.size() - 1)
                .mapToObj(move -> pattern.get(move % pattern.size()))
                .map(tactic ->
                        tactic.name() + (tactic.damage().max() == 0 ? "" : " (" + Words.range(tactic.damage()) + ")"))
                .toList();
    }

    private static String spoils(CombatEnded end, GameData data) {
        List<String> gains = new ArrayList<>(List.of(end.experience() + " experience", end.salvage() + " salvage"));
        end.loot().forEach(item -> gains.add(data.item(item).name()));
        return Words.and(gains);
    }

    private static String damage(int dealt, int blocked) {
        return dealt + " damage" + (blocked == 0 ? "." : " (" + blocked + " blocked).");
    }
}
