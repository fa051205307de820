package echoes.gateway.runlist;

import echoes.contracts.event.Event;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.map.Chart;
import echoes.contracts.map.PlaceId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has got. A few of its events tell, so a list of runs needs neither a fold of each nor a write on every turn.
 *
 * @param place the zone that the ship last reached; unset until the run has a chart
 */
record RunProgress(
        @Nullable String chosenSeed, double week, @Nullable String place) {
    static final RunProgress UNKNOWN = new RunProgress(null, 0, null);

    /** A run has one of each, at its beginning. */
    static final List<Class<? extends Event>> OPENING_EVENTS = List.of(RunStarted.class, ChartGenerated.class);

    /** Only the last of each matters. */
    static final List<Class<? extends Event>> LATEST_EVENTS =
            List.of(TimeAdvanced.class, VoyageStarted.class, PlayerMoved.class);

    /** From those events, in seq order. */
    static RunProgress of(List<Event> events) {
        String seed = null;
        double week = 0;
        Chart chart = null;
        PlaceId zone = null;
        PlaceId boundFor = null;
        for (Event event : events) {
            switch (event) {
                case RunStarted start when start.seedChosen() -> seed = start.seed();
                case ChartGenerated made -> chart = made.chart();
                case TimeAdvanced time -> week = time.clock().weeks();
                case VoyageStarted voyage -> {
                    zone = voyage.from();
                    boundFor = voyage.to();
                }
                // The last move is the arrival, or a walk that came after it.
                case PlayerMoved _ -> zone = boundFor;
                default -> {}
            }
        }
        return new RunProgress(
                seed,
                week,
                chart == null
                        ? null
                        : chart.get(zone == null ? chart.haven() : zone).name());
    }
}
