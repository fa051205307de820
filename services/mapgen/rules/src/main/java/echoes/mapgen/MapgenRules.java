package echoes.mapgen;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Decisions;
import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.event.Event;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.MapEvent.TownGenerated;
import echoes.contracts.event.PlayerEvent.LandingStarted;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Library;
import echoes.contracts.map.Chart;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import echoes.mapgen.chart.Charts;
import java.time.Instant;

/** Makes the chart and the Haven's town when a run starts, and each other town at the first landing. */
public final class MapgenRules implements Decider<Atlas, Command, Event> {
    private final Library library;

    public MapgenRules(Library library) {
        this.library = library;
    }

    @Override
    public String name() {
        return Services.MAPGEN;
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Atlas begin(Event first) {
        RunStarted run = (RunStarted) first;
        return new Atlas(run.seed(), run.townPreset(), run.gamedata(), null, null);
    }

    @Override
    public Atlas evolve(Atlas atlas, Event event, Instant at) {
        return switch (event) {
            case ChartGenerated(Chart chart) -> atlas.with(chart);
            case LandingStarted landing -> atlas.landingAt(landing.zone());
            default -> atlas;
        };
    }

    @Override
    public Decision.Accepted<Event> takeTurn(Atlas atlas) {
        GameData data = library.get(atlas.gamedata());
        if (atlas.chart() == null) {
            Chart chart = Charts.generate(atlas.seed(), data.charts());
            return Decisions.handTo(
                    Services.WORLD,
                    new ChartGenerated(chart),
                    new TownGenerated(atlas.with(chart).townOf(chart.haven(), data)));
        }
        return Decisions.handTo(Services.WORLD, new TownGenerated(atlas.townOf(requireNonNull(atlas.landing()), data)));
    }
}
