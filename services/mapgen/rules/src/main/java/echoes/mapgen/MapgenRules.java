package echoes.mapgen;

import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Event;
import echoes.contracts.event.MapEvent;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.MapEvent.ExpeditionGenerated;
import echoes.contracts.event.MapEvent.TownGenerated;
import echoes.contracts.event.PlayerEvent.ExpeditionStarted;
import echoes.contracts.event.PlayerEvent.LandingStarted;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Library;
import echoes.contracts.map.Chart;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Town;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import echoes.mapgen.chart.Charts;
import echoes.mapgen.expedition.Expeditions;
import java.time.Instant;

/** Makes the chart and the Haven's town when a run starts, and each other map when it is first entered. */
public record MapgenRules(Library library) implements Decider<MapRequests, Command, Event> {

    @Override
    public String name() {
        return Services.MAPGEN;
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public MapRequests begin(Event first) {
        RunStarted run = (RunStarted) first;
        return new MapRequests(run.seed(), run.townPreset(), run.gamedata(), null, run);
    }

    @Override
    public MapRequests evolve(MapRequests known, Event event, Instant at) {
        return switch (event) {
            case ChartGenerated(Chart chart) -> known.with(chart);
            case MapEvent _ -> known;
            // Mapgen is sent no other event unless it hands the run over.
            default -> known.askedBy(event);
        };
    }

    @Override
    public boolean keeps(Event event) {
        return event instanceof ChartGenerated;
    }

    @Override
    public Decision.Accepted<Event> onHandover(MapRequests known) {
        GameData data = library.get(known.gamedata());
        return switch (known.request()) {
            case LandingStarted landing ->
                Decisions.handTo(Services.WORLD, new TownGenerated(known.townOf(landing.zone(), data)));
            case ExpeditionStarted start -> {
                // The danger before any ash, so that the map does not depend on when it is entered.
                int danger =
                        data.locations().kindOf(start.site()).dangerConfig().level();
                ExpeditionMap map = Expeditions.generate(known.seed(), start.site(), danger, start.relic(), data);
                yield Decisions.handTo(Services.WORLD, new ExpeditionGenerated(map));
            }
            case RunStarted _ -> {
                Chart chart = Charts.generate(known.seed(), data.charts());
                Town haven = known.with(chart).townOf(chart.haven(), data);
                yield Decisions.handTo(Services.WORLD, new ChartGenerated(chart), new TownGenerated(haven));
            }
            default -> throw new IllegalStateException("No map follows from " + known.request());
        };
    }
}
