package echoes.view.fold;

import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.ExpeditionEntered;
import echoes.contracts.event.PlayerEvent.ExpeditionLeft;
import echoes.contracts.event.PlayerEvent.LevelReached;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.PlayerEmbarked;
import echoes.contracts.event.PlayerEvent.PlayerLanded;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.event.PlayerEvent.ResearchDone;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.ShipLaunched;
import echoes.contracts.event.WorldEvent.AshFall;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.event.WorldEvent.VolcanoErupted;
import echoes.contracts.event.WorldEvent.WeatherDrifted;
import echoes.contracts.event.WorldEvent.WorldCreated;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.HashSet;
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
        StatisticsView counters,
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

    Logbook evolve(Fact fact, Sailor after, boolean fogLifted) {
        Event event = fact.event();
        return new Logbook(
                counters.evolve(event),
                event instanceof WorldCreated world ? world.ash() : ashSchedule,
                visit(event),
                memorable(event) ? plus(story, new Entry(after.horizon().clock(), event)) : story,
                shipsLog.evolve(fact),
                logFight(fact),
                fogLifted || changesMap(event, after) ? fact.seq() : mapChangedAt,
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

    private static boolean memorable(Event event) {
        return switch (event) {
            case ShipLaunched _, PlayerLanded _, RelicTaken _, RanToSafety _, ResearchDone _, LevelReached _ -> true;
            case CombatEnded fight -> fight.result() == FightResult.DIED;
            case PlayerMoved move -> move.phase() == Phase.SEA;
            case VolcanoErupted _, RunEnded _ -> true;
            default -> false;
        };
    }

    private Set<PlaceId> visit(Event event) {
        PlaceId zone = reached(event);
        if (zone == null || visited.contains(zone)) {
            return visited;
        }
        Set<PlaceId> more = new HashSet<>(visited);
        more.add(zone);
        return more;
    }

    private List<Fact> logFight(Fact fact) {
        if (fact.event() instanceof EncounterTriggered) {
            return List.of(fact);
        }
        return fact.event() instanceof CombatEvent
                ? plus(fightLog.subList(fightLog.size() < FIGHT_LOG_EVENTS ? 0 : 1, fightLog.size()), fact)
                : fightLog;
    }

    private boolean changesMap(Event event, Sailor after) {
        return switch (event) {
            case ShipLaunched _, PlayerLanded _, PlayerEmbarked _, AshFell _, SalvageGathered _, ResearchDone _ -> true;
            case ExpeditionEntered _,
                    LootTaken _,
                    LoreFound _,
                    DareTaken _,
                    RelicTaken _,
                    ExpeditionLeft _,
                    RanToSafety _ -> true;
            case WeatherDrifted _ -> !after.whereabouts().ashore();
            case PlayerMoved move -> move.phase() == Phase.SEA && !visited.contains(move.to());
            default -> false;
        };
    }

    private static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list.size() + 1);
        longer.addAll(list);
        longer.add(last);
        return longer;
    }
}
