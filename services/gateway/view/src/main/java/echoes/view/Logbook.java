package echoes.view;

import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.ExpeditionEntered;
import echoes.contracts.event.PlayerEvent.ExpeditionLeft;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.PlayerEmbarked;
import echoes.contracts.event.PlayerEvent.PlayerLanded;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.ShipLaunched;
import echoes.contracts.event.WorldEvent.AshFall;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.event.WorldEvent.WorldCreated;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.view.api.Statistics;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the screen shows and no rule needs.
 *
 * @param fightLog the latest events since the last ambush
 * @param mapChangedAt the seq of the last event that changed the map on show
 */
public record Logbook(
        Statistics statistics,
        Hours changeTimer,
        List<AshFall> ashSchedule,
        Set<PlaceId> visited,
        List<Fact> fightLog,
        int mapChangedAt,
        @Nullable RunEnded end) {

    static final Logbook BLANK =
            new Logbook(new Statistics(0, 0, 0, 0, 0), Hours.ZERO, List.of(), Set.of(), List.of(), 0, null);

    private static final int FIGHT_LOG_EVENTS = 18;

    Logbook evolve(Fact fact, boolean fogLifted) {
        Event event = fact.event();
        return new Logbook(
                count(event),
                event instanceof TimeAdvanced time ? time.changeTimer() : changeTimer,
                event instanceof WorldCreated world ? world.ash() : ashSchedule,
                visit(event),
                logFight(fact),
                fogLifted || changesMap(event) ? fact.seq() : mapChangedAt,
                event instanceof RunEnded ended ? ended : end);
    }

    private Statistics count(Event event) {
        PlayerMoved move = event instanceof PlayerMoved moved ? moved : null;
        return new Statistics(
                statistics.distanceWalked() + (move == null ? 0 : move.metres().count()),
                statistics.passages() + oneIf(move != null && move.phase() == Phase.SEA),
                statistics.landings() + oneIf(event instanceof PlayerLanded),
                statistics.ambushes() + oneIf(event instanceof EncounterTriggered),
                statistics.fightsWon()
                        + oneIf(event instanceof CombatEnded fight && fight.result() == FightResult.WON));
    }

    private Set<PlaceId> visit(Event event) {
        PlaceId zone = switch (event) {
            case ShipLaunched launch -> launch.zone();
            case PlayerMoved move when move.phase() == Phase.SEA -> move.to();
            default -> null;
        };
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
        if (!(fact.event() instanceof CombatEvent)) {
            return fightLog;
        }
        List<Fact> log = new ArrayList<>(fightLog.subList(fightLog.size() < FIGHT_LOG_EVENTS ? 0 : 1, fightLog.size()));
        log.add(fact);
        return log;
    }

    private boolean changesMap(Event event) {
        return switch (event) {
            case ShipLaunched _, PlayerLanded _, PlayerEmbarked _, AshFell _, SalvageGathered _ -> true;
            case ExpeditionEntered _,
                    LootTaken _,
                    LoreFound _,
                    DareTaken _,
                    RelicTaken _,
                    ExpeditionLeft _,
                    RanToSafety _ -> true;
            case PlayerMoved move -> move.phase() == Phase.SEA && !visited.contains(move.to());
            default -> false;
        };
    }

    private static int oneIf(boolean happened) {
        return happened ? 1 : 0;
    }
}
