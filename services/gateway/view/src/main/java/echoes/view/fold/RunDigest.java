package echoes.view.fold;

import echoes.contracts.Services;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.eventsourcing.EventEnvelope;
import echoes.view.api.Result;
import echoes.view.api.Statistics;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the lists, boards and ghosts keep of a finished run. It needs no game data. */
public record RunDigest(
        RunStarted start,
        boolean presetChosen,
        RunEnded end,
        Instant endedAt,
        int relics,
        Statistics statistics,
        List<Result.Stop> route) {
    /** Folds a run's whole history, given in order. The result is empty unless the run has begun and ended. */
    public static Optional<RunDigest> of(List<EventEnvelope> history) {
        StatisticsView statistics = StatisticsView.ZERO;
        List<Result.Stop> route = new ArrayList<>();
        Hours clock = Hours.ZERO;
        int relics = 0;
        for (EventEnvelope envelope : history) {
            if (envelope.source().equals(Services.MAPGEN)) {
                continue;
            }
            Event event = GameCatalogue.INSTANCE.decode(envelope);
            statistics = statistics.evolve(event);
            clock = event instanceof TimeAdvanced time ? time.clock() : clock;
            relics += event instanceof RelicTaken ? 1 : event instanceof RanToSafety flight ? -flight.relicsLost() : 0;
            PlaceId zone = Logbook.reached(event);
            if (zone != null) {
                route.add(new Result.Stop(zone.value(), clock.weeks()));
            }
            if (event instanceof RunEnded end
                    && GameCatalogue.INSTANCE.decode(history.getFirst()) instanceof RunStarted start) {
                String opening = history.getFirst().command();
                boolean presetChosen = opening != null
                        && GameCatalogue.INSTANCE.decodeCommand(opening) instanceof StartRun asked
                        && asked.townPreset() != null;
                return Optional.of(
                        new RunDigest(start, presetChosen, end, envelope.time(), relics, statistics.totals(), route));
            }
        }
        return Optional.empty();
    }
}
