package echoes.view.fold;

import static echoes.view.fold.Logbook.Mark.LOG;
import static echoes.view.fold.Logbook.Mark.MAP;
import static echoes.view.fold.Logbook.Mark.STORY;

import echoes.contracts.Copies;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent;
import echoes.contracts.event.CombatEvent.*;
import echoes.contracts.event.Event;
import echoes.contracts.event.MapEvent;
import echoes.contracts.event.PlayerEvent.*;
import echoes.contracts.event.WorldEvent.*;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.player.sailor.Sailor;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the screen shows and no rule needs.
 *
 * @param story the events that the end of the run recalls, arrivals at sea among them
 * @param fightLog the latest events since the last ambush
 * @param mapChangedAt the seq of the last event that changed the map on show
 */
public record Logbook(
        StatisticsView statistics,
        List<AshFall> ashSchedule,
        Set<PlaceId> visited,
        List<Entry> story,
        ShipsLog shipsLog,
        List<Fact> fightLog,
        int mapChangedAt,
        @Nullable RunEnded end) {
    static final Logbook BLANK =
            new Logbook(StatisticsView.ZERO, List.of(), Set.of(), List.of(), ShipsLog.EMPTY, List.of(), 0, null);

    private static final int FIGHT_LOG_EVENTS = 18;

    public record Entry(Hours clock, Event event) {}

    /** Where an event shows: as a line of the ship's log, in the story at the end, or as a change to the map. */
    enum Mark {
        LOG,
        STORY,
        MAP
    }

    Logbook evolve(Fact fact, Sailor after, boolean fogLifted) {
        Event event = fact.event();
        Set<Mark> marks = marksOf(event, after);
        return new Logbook(
                statistics.evolve(event),
                event instanceof WorldCreated world ? world.ash() : ashSchedule,
                visit(event),
                marks.contains(STORY)
                        ? Copies.with(story, new Entry(after.horizon().clock(), event))
                        : story,
                marks.contains(LOG) ? shipsLog.with(fact) : shipsLog,
                logFight(fact),
                fogLifted || marks.contains(MAP) ? fact.seq() : mapChangedAt,
                event instanceof RunEnded ended ? ended : end);
    }

    /** The zone that the ship has just reached, if it has. */
    public static @Nullable PlaceId reached(Event event) {
        return switch (event) {
            case ShipLaunched launch -> launch.zone();
            case PlayerMoved move when move.phase() == Phase.SEA -> move.to();
            default -> null;
        };
    }

    /** Single steps and a fight's rounds stay out of the log, where they would crowd out the voyage. */
    private Set<Mark> marksOf(Event event, Sailor after) {
        return switch (event) {
            case ShipLaunched _, PlayerLanded _, ResearchDone _, RelicTaken _, RanToSafety _ -> Set.of(LOG, STORY, MAP);
            case PlayerMoved move
            when move.phase() == Phase.SEA ->
                visited.contains(move.to()) ? Set.of(LOG, STORY) : Set.of(LOG, STORY, MAP);
            case LevelReached _, VolcanoErupted _, RunEnded _ -> Set.of(LOG, STORY);
            case PlayerEmbarked _, AshFell _, SalvageGathered _, ExpeditionEntered _, ExpeditionLeft _ ->
                Set.of(LOG, MAP);
            case LootTaken _, LoreFound _, DareTaken _ -> Set.of(LOG, MAP);
            case WeatherDrifted _ -> after.whereabouts().ashore() ? Set.of() : Set.of(MAP);
            case CombatEnded fight ->
                switch (fight.result()) {
                    case DIED -> Set.of(LOG, STORY);
                    case WON, FLED -> Set.of(LOG);
                    case ABANDONED -> Set.of();
                };
            case VoyageStarted _, PlayerMoved _, WindChanged _, PlayerRested _, TownTaskDone _, PerkChosen _ ->
                Set.of(LOG);
            case ItemUsed _, ItemEquipped _, ItemDropped _, ItemUsedInFight _, FleeAttempted _ -> Set.of(LOG);
            case EncounterTriggered _ -> Set.of(LOG);
            case RunStarted _, MapEvent _, WorldCreated _, TimeAdvanced _, WindHeld _, TownOpened _ -> Set.of();
            case LandingStarted _, RestStarted _, ExpeditionStarted _, PlayerStepped _, PatrolMet _ -> Set.of();
            case EncounterAvoided _, JourneyResumed _, CombatStarted _, PlayerAttacked _, PlayerGuarded _ -> Set.of();
            case EnemyActed _, EnemyStunned _, StatusInflicted _, BloodLost _, IntentShown _ -> Set.of();
        };
    }

    private Set<PlaceId> visit(Event event) {
        PlaceId zone = reached(event);
        return zone == null || visited.contains(zone) ? visited : Copies.with(visited, zone);
    }

    private List<Fact> logFight(Fact fact) {
        if (fact.event() instanceof EncounterTriggered) {
            return List.of(fact);
        }
        return fact.event() instanceof CombatEvent
                ? Copies.with(fightLog.subList(fightLog.size() < FIGHT_LOG_EVENTS ? 0 : 1, fightLog.size()), fact)
                : fightLog;
    }
}
