package echoes.view.log;

import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent;
import echoes.contracts.event.CombatEvent.BloodLost;
import echoes.contracts.event.CombatEvent.EnemyActed;
import echoes.contracts.event.CombatEvent.ItemUsedInFight;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import echoes.contracts.event.Combatant;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.MapEvent;
import echoes.contracts.event.PlayerEvent.*;
import echoes.contracts.event.WorldEvent.*;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.PlaceId;
import echoes.contracts.wind.WindEffect;
import echoes.view.api.Happening;
import echoes.view.api.LogPage;
import echoes.view.combat.CombatView;
import echoes.view.fold.Fact;
import echoes.view.fold.RunView;
import echoes.view.fold.ShipsLog;
import echoes.view.text.Words;
import echoes.view.town.TownWords;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells a player what happened. An event with no line here stays hidden, as do all seeds and rolls. */
public final class Narrator {
    private Narrator() {}

    /** The view may be from any later seq, except that a fight's events need one from before the next fight. */
    public static List<Happening> tell(List<Fact> facts, RunView view) {
        List<Happening> told = new ArrayList<>();
        for (Fact fact : facts) {
            String line = line(fact.event(), view);
            if (line != null) {
                told.add(happening(fact, line));
            }
        }
        return told;
    }

    /** The page of the ship's log that begins with that line. */
    public static LogPage page(RunView view, int from) {
        ShipsLog log = view.logbook().shipsLog();
        return new LogPage(tell(log.page(from), view), log.lines());
    }

    public static String epitaph(Ending ending) {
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
            case PlayerMoved move -> Happening.moved(seq, type, line, move.from(), move.to(), move.via());
            case PlayerStepped step ->
                Happening.moved(
                        seq, type, line, step.from().placeId(), step.to().placeId(), List.of());
            case PlayerAttacked blow -> Happening.atEnemy(seq, type, line, blow.damage(), blow.enemyHp());
            case ItemUsedInFight used
            when used.damage() > 0 -> Happening.atEnemy(seq, type, line, used.damage(), used.enemyHp());
            case BloodLost loss
            when loss.by() == Combatant.ENEMY -> Happening.atEnemy(seq, type, line, loss.damage(), loss.hp());
            case BloodLost loss -> Happening.atPlayer(seq, type, line, loss.damage(), loss.hp());
            case EnemyActed blow -> Happening.atPlayer(seq, type, line, blow.damage(), blow.hp());
            default -> Happening.told(seq, type, line);
        };
    }

    public static @Nullable String line(Event event, RunView view) {
        Chart chart = view.sailor().chart();
        GameData data = view.sailor().data();
        return switch (event) {
            case ShipLaunched launch ->
                "Your ship rides at anchor off " + chart.get(launch.zone()).name() + ". The mountain is smoking.";
            case VoyageStarted passage ->
                "You sail " + Words.compass(passage.heading()) + " " + bearing(passage.windEffect()) + " for "
                        + Words.duration(passage.hours()) + ".";
            case WindChanged change ->
                "The wind changes. It now blows toward the " + Words.compass(change.wind()) + ".";
            case AshFell fell ->
                "Ash falls on "
                        + fell.zones().stream()
                                .map(zone -> chart.get(zone).name())
                                .collect(Collectors.joining(", ")) + ".";
            case VolcanoErupted _ -> "The volcano erupts!";
            case PlayerMoved move
            when move.phase() == Phase.SEA ->
                "You reach " + chart.get(move.to()).name() + ".";
            case PlayerMoved move -> "You walk " + move.metres().count() + " m to " + nameOfNode(move.to(), view) + ".";
            case PlayerLanded landing ->
                "You land at " + chart.get(landing.zone()).name() + ".";
            case PlayerEmbarked _ -> "You go aboard and cast off.";
            case PlayerRested rest -> "You rest" + Words.regained(rest.relief());
            case TownTaskDone task -> TownWords.tell(task, data);
            case CombatEvent blow -> CombatView.tell(blow, view.arena());
            case ResearchDone study -> "You study " + data.study(study.topic()).name() + ".";
            case ItemUsed used -> "You use the " + data.item(used.item()).name() + Words.regained(used.relief());
            case ItemEquipped gear -> "You equip the " + data.item(gear.item()).name() + ".";
            case ItemDropped dropped ->
                "You leave the " + data.item(dropped.item()).name() + " behind.";
            case LevelReached reached -> "You reach level " + reached.level() + ".";
            case PerkChosen chosen ->
                "You learn " + data.levels().perk(chosen.perk()).name() + ".";

            case ExpeditionEntered entry -> "You go down into " + nameOfNode(entry.node(), view) + ".";
            case PlayerStepped step -> "You step " + Words.compass(step.from().directionTo(step.to())) + ".";
            case LootTaken loot -> "You find a cache of " + loot.salvage() + " salvage.";
            case LoreFound lore -> "You find lore: " + lore.title() + ".";
            case DareTaken dare ->
                dare.roll() < dare.chance()
                        ? "The dare pays: " + dare.salvage() + " salvage."
                        : "The dare goes wrong: " + dare.damage() + " damage.";
            case RelicTaken relic -> "You lift " + relic.name() + " from its place.";
            case ExpeditionLeft _ -> "You climb back into daylight with all that you found.";
            case RanToSafety flight -> "You run to safety, and lose " + Words.losses(flight) + ".";
            case EncounterTriggered ambush -> data.enemy(ambush.enemy()).ambush();
            case RunEnded end -> epitaph(end.ending());
            case RunStarted _, MapEvent _, WorldCreated _, TimeAdvanced _, WindHeld _, WeatherDrifted _ -> null;
            case LandingStarted _, TownOpened _, RestStarted _, ExpeditionStarted _ -> null;
            case PatrolMet _, EncounterAvoided _, JourneyResumed _ -> null;
        };
    }

    private static String nameOfNode(PlaceId id, RunView view) {
        return view.sailor().atlas().ports().values().stream()
                .flatMap(port -> port.town().nodes().stream())
                .filter(node -> node.id().equals(id))
                .findAny()
                .orElseThrow()
                .name();
    }

    private static String bearing(WindEffect effect) {
        return switch (effect) {
            case WITH -> "with the wind";
            case CROSS -> "across the wind";
            case AGAINST -> "against the wind";
        };
    }
}
