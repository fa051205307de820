package echoes.view;

import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.CombatEvent.EnemyActed;
import echoes.contracts.event.CombatEvent.FleeAttempted;
import echoes.contracts.event.CombatEvent.IntentShown;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import echoes.contracts.event.CombatEvent.PlayerGuarded;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.ExpeditionEntered;
import echoes.contracts.event.PlayerEvent.ExpeditionLeft;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.PlayerEmbarked;
import echoes.contracts.event.PlayerEvent.PlayerLanded;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.PlayerEvent.PlayerStepped;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.ShipLaunched;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.event.WorldEvent.VolcanoErupted;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.contracts.gamedata.Enemy;
import echoes.contracts.map.Chart;
import echoes.contracts.map.PlaceId;
import echoes.contracts.wind.WindEffect;
import echoes.view.api.Happening;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells a player what happened. An event with no line here stays hidden, as do all seeds and rolls. */
final class Narrator {
    private Narrator() {}

    /** The facts must be of one step or one fight, and {@code view} the run after them. */
    static List<Happening> tell(List<Fact> facts, RunView view) {
        List<Happening> told = new ArrayList<>();
        for (Fact fact : facts) {
            String line = fact.event() instanceof CombatEvent blow
                    ? inFight(blow, view.arena().enemy())
                    : onJourney(fact.event(), view);
            if (line != null) {
                told.add(happening(fact, line));
            }
        }
        return told;
    }

    static String epitaph(Ending ending) {
        return switch (ending) {
            case WON -> "The relics are safe in the Haven, and so are you. The isles will be remembered.";
            case ESCAPED -> "You are safe in the Haven, but the ash keeps the relics.";
            case DIED -> "You fall, and the ash settles over you.";
            case BURIED -> "The eruption finds you far from the Haven.";
            case ABANDONED -> "You give up the voyage.";
        };
    }

    private static Happening happening(Fact fact, String line) {
        int seq = fact.seq();
        String type = GameCatalogue.INSTANCE.typeOf(fact.event());
        return switch (fact.event()) {
            case PlayerMoved move ->
                new Happening(
                        seq,
                        type,
                        line,
                        move.from().value(),
                        move.to().value(),
                        move.via().stream().map(PlaceId::value).toList(),
                        null,
                        null,
                        null);
            case PlayerStepped step ->
                new Happening(
                        seq,
                        type,
                        line,
                        step.from().placeId().value(),
                        step.to().placeId().value(),
                        List.of(),
                        null,
                        null,
                        null);
            case PlayerAttacked blow ->
                new Happening(seq, type, line, null, null, null, blow.damage(), null, blow.enemyHp());
            case EnemyActed blow -> new Happening(seq, type, line, null, null, null, blow.damage(), blow.hp(), null);
            default -> Happening.told(seq, type, line);
        };
    }

    private static @Nullable String onJourney(Event event, RunView view) {
        Chart chart = view.sailor().atlas().chart();
        return switch (event) {
            case ShipLaunched launch ->
                "Your ship rides at anchor off " + chart.get(launch.zone()).name() + ". The mountain is smoking.";
            case VoyageStarted voyage ->
                "You sail " + Words.compass(voyage.heading()) + " " + bearing(voyage.windEffect()) + " for "
                        + Words.duration(voyage.hours()) + ".";
            case WindChanged change ->
                "The wind changes. It now blows toward the "
                        + Words.compass(change.wind().toward()) + ".";
            case AshFell fell ->
                "Ash falls on "
                        + fell.zones().stream()
                                .map(zone -> chart.get(zone).name())
                                .collect(Collectors.joining(", ")) + ".";
            case VolcanoErupted _ -> "The volcano erupts!";
            case PlayerMoved move
            when move.phase() == Phase.SEA ->
                "You reach " + chart.get(move.to()).name() + ".";
            case PlayerMoved move ->
                "You walk " + move.metres().count() + " m to "
                        + view.sailor().town().get(move.to()).name() + ".";
            case PlayerLanded landing ->
                "You land at " + chart.get(landing.zone()).name() + ".";
            case PlayerEmbarked _ -> "You go aboard and cast off.";
            case PlayerRested rest -> "You rest" + regained(rest);
            case SalvageGathered found -> "You dig " + found.salvage() + " salvage out of the ash.";
            case ExpeditionEntered _ ->
                "You go down into " + view.sailor().node().name() + ".";
            case PlayerStepped step ->
                "You step "
                        + Words.compass(
                                step.from().position().directionTo(step.to().position())) + ".";
            case LootTaken loot -> "You find a cache of " + loot.salvage() + " salvage.";
            case LoreFound lore -> "You find lore: " + lore.title() + ".";
            case DareTaken dare ->
                dare.roll() < dare.chance()
                        ? "The dare pays: " + dare.salvage() + " salvage."
                        : "The dare goes wrong: " + dare.damage() + " damage.";
            case RelicTaken _ -> "You lift the relic from its place. Now bring it out.";
            case ExpeditionLeft _ -> "You climb back into daylight with all that you found.";
            case RanToSafety flight -> "You run to safety, and lose " + Words.losses(flight) + ".";
            case EncounterTriggered ambush ->
                view.sailor().data().enemy(ambush.enemy()).ambush();
            case RunEnded end -> epitaph(end.ending());
            default -> null;
        };
    }

    private static @Nullable String inFight(CombatEvent event, Enemy enemy) {
        return switch (event) {
            case CombatStarted _, IntentShown _ -> null;
            case PlayerAttacked blow ->
                (blow.critical() ? "A critical hit! " : "") + (blow.heavy() ? "Your heavy strike" : "Your attack")
                        + " deals " + damage(blow.damage(), blow.blocked());
            case PlayerGuarded _ -> "You raise your guard.";
            case FleeAttempted attempt -> attempt.escaped() ? "You break away." : "You try to flee, and are cut off.";
            case EnemyActed blow ->
                enemy.name() + ": " + blow.move()
                        + (blow.damage() + blow.blocked() == 0
                                ? "."
                                : ", for " + damage(blow.damage(), blow.blocked()));
            case CombatEnded end ->
                switch (end.result()) {
                    case WON -> "You defeat the " + enemy.name() + " and take " + end.salvage() + " salvage.";
                    case FLED -> "You lose the " + enemy.name() + " in the haze.";
                    case DIED -> "You are struck down by the " + enemy.name() + ".";
                    case ABANDONED -> null;
                };
        };
    }

    private static String regained(PlayerRested rest) {
        StringJoiner gains = new StringJoiner(" and ", ", and regain ", ".").setEmptyValue(".");
        if (rest.hpGained() > 0) {
            gains.add(rest.hpGained() + " health");
        }
        if (rest.staminaGained() > 0) {
            gains.add(rest.staminaGained() + " stamina");
        }
        return gains.toString();
    }

    private static String damage(int dealt, int blocked) {
        return dealt + " damage" + (blocked == 0 ? "." : " (" + blocked + " blocked).");
    }

    private static String bearing(WindEffect effect) {
        return switch (effect) {
            case WITH -> "with the wind";
            case CROSS -> "across the wind";
            case AGAINST -> "against the wind";
        };
    }
}
