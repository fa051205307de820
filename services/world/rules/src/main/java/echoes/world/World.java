package echoes.world;

import echoes.contracts.event.FoldedBy;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.MapEvent.ExpeditionGenerated;
import echoes.contracts.event.MapEvent.TownGenerated;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.TakesTime;
import echoes.contracts.event.WorldEvent.*;
import echoes.contracts.gamedata.WorldData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Direction;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Sky;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run's clock and weather. The wind and the sky are unset until the world is created.
 *
 * @param ashToCome the zones that the ash has yet to cover
 */
public record World(
        RunStarted run,
        WorldData data,
        @Nullable Chart chart,
        @Nullable Vane vane,
        @Nullable Sky sky,
        Time time,
        List<AshFall> ashToCome) {

    /** @param draws how many winds have blown */
    record Vane(Direction wind, Direction next, int draws) {}

    /** @param owed time that the player has begun to spend */
    record Time(Hours clock, Hours changeTimer, Hours owed) {}

    static World begin(RunStarted run, WorldData data) {
        return new World(run, data, null, null, null, new Time(Hours.ZERO, Hours.ZERO, Hours.ZERO), List.of());
    }

    World evolve(FoldedBy.World event) {
        return switch (event) {
            case ChartGenerated made -> new World(run, data, made.chart(), vane, sky, time, ashToCome);
            case WorldCreated created -> {
                Vane first = new Vane(created.wind(), created.next(), 1);
                yield new World(run, data, chart, first, created.sky(), time, created.ash());
            }
            case TakesTime spent -> at(new Time(time.clock, time.changeTimer, spent.hours()));
            case TimeAdvanced passed -> at(new Time(passed.clock(), passed.changeTimer(), Hours.ZERO));
            case WindChanged change -> blowing(change.wind(), change.next());
            case WindHeld held -> blowing(held.wind(), held.next());
            case WeatherDrifted drift -> new World(run, data, chart, vane, drift.sky(), time, ashToCome);
            case AshFell fell -> {
                List<AshFall> left = ashToCome.stream()
                        .filter(fall -> !fell.zones().contains(fall.zone()))
                        .toList();
                yield new World(run, data, chart, vane, sky, time, left);
            }
            case TownGenerated _, ExpeditionGenerated _, VolcanoErupted _ -> this;
        };
    }

    int draws() {
        return vane == null ? 0 : vane.draws;
    }

    private World at(Time now) {
        return new World(run, data, chart, vane, sky, now, ashToCome);
    }

    private World blowing(Direction wind, Direction next) {
        return new World(run, data, chart, new Vane(wind, next, draws() + 1), sky, time, ashToCome);
    }
}
