package echoes.world;

import echoes.contracts.event.Event;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.TakesTime;
import echoes.contracts.event.WorldEvent.AshFall;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.contracts.event.WorldEvent.WindHeld;
import echoes.contracts.event.WorldEvent.WorldCreated;
import echoes.contracts.gamedata.WorldData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Direction;
import echoes.contracts.unit.Hours;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run's clock and weather.
 *
 * @param wind unset until the world is created
 * @param draws how many directions have been drawn
 * @param ashToCome the zones that the ash has yet to cover
 * @param owed time that the player has begun to spend
 */
public record World(
        RunStarted run,
        WorldData data,
        @Nullable Chart chart,
        @Nullable Direction wind,
        int draws,
        Hours clock,
        Hours changeTimer,
        List<AshFall> ashToCome,
        Hours owed) {

    static World begin(RunStarted run, WorldData data) {
        return new World(run, data, null, null, 0, Hours.ZERO, Hours.ZERO, List.of(), Hours.ZERO);
    }

    World evolve(Event event) {
        return switch (event) {
            case ChartGenerated made ->
                new World(run, data, made.chart(), wind, draws, clock, changeTimer, ashToCome, owed);
            case WorldCreated created ->
                new World(run, data, null, created.wind().toward(), 1, clock, changeTimer, created.ash(), owed);
            case TakesTime spent ->
                new World(run, data, chart, wind, draws, clock, changeTimer, ashToCome, spent.hours());
            case TimeAdvanced time ->
                new World(run, data, chart, wind, draws, time.clock(), time.changeTimer(), ashToCome, Hours.ZERO);
            case WindChanged change -> drawn(change.wind().toward());
            case WindHeld held -> drawn(held.toward());
            case AshFell fell ->
                new World(
                        run,
                        data,
                        chart,
                        wind,
                        draws,
                        clock,
                        changeTimer,
                        ashToCome.stream()
                                .filter(fall -> !fell.zones().contains(fall.zone()))
                                .toList(),
                        owed);
            default -> this;
        };
    }

    private World drawn(Direction toward) {
        return new World(run, data, chart, toward, draws + 1, clock, changeTimer, ashToCome, owed);
    }
}
