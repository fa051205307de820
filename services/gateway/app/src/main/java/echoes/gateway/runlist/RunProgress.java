package echoes.gateway.runlist;

import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.map.Chart;
import echoes.contracts.map.PlaceId;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.PostgresJournal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has got. A few of its events tell, so a list of runs needs neither a fold of each nor a write on every turn.
 *
 * @param place the zone that the ship last reached; unset until the run has a chart
 */
record RunProgress(
        @Nullable String chosenSeed, double week, @Nullable String place) {
    static final RunProgress UNKNOWN = new RunProgress(null, 0, null);

    private static final Logger LOG = Logger.getLogger(RunProgress.class);

    /** A run whose events make no sense is left out, so that it cannot keep its owner from the others. */
    static Map<RunId, RunProgress> read(PostgresJournal history, List<RunId> runs) {
        List<String> first = names(RunStarted.class, ChartGenerated.class);
        List<String> last = names(TimeAdvanced.class, VoyageStarted.class, PlayerMoved.class);
        Map<RunId, RunProgress> progress = new HashMap<>();
        history.loadFirstAndLast(runs, first, last).forEach((run, events) -> {
            try {
                progress.put(
                        run,
                        of(events.stream().map(GameCatalogue.INSTANCE::decode).toList()));
            } catch (RuntimeException damage) {
                LOG.errorf("Run %s cannot be described: %s", run, damage);
            }
        });
        return progress;
    }

    private static List<String> names(Class<?>... types) {
        return Stream.of(types).map(Class::getSimpleName).toList();
    }

    /** Works out the progress from the events that {@link #read} picks, which must be in seq order. */
    private static RunProgress of(List<Event> events) {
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
                case VoyageStarted passage -> {
                    zone = passage.from();
                    boundFor = passage.to();
                }
                // A move after the last departure is the arrival or a later walk, so the ship has reached its
                // destination.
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
