package echoes.gateway.leaderboards;

import echoes.contracts.event.Ending;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.unit.Hours;
import echoes.gateway.database.Database;
import echoes.projections.BoardKeys;
import echoes.view.api.Result;
import echoes.view.fold.RunView;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The latest runs that others finished on a seed. They are only shown, and no rule reads them. */
@Singleton
public final class Ghosts {
    /**
     * A run that is not ranked or shared is private, so its ghost has no name and no id.
     *
     * @param zone where its ship lay in the player's week; unset once its run had ended
     * @param fellAt the zone where it died or was buried, if so
     */
    public record Ghost(
            @Nullable String name,
            @Nullable String runId,
            String ship,
            Ending ending,
            double endedWeek,
            @Nullable String zone,
            @Nullable String fellAt) {}

    public record Haunting(List<Ghost> ghosts) {}

    private record FinishedRun(
            UUID run,
            @Nullable String name,
            boolean open,
            String ship,
            Ending ending,
            int hours,
            List<Result.Stop> route) {}

    /** Tests the bare column {@code route}, since the entity reads it through a cast, which the partial index would not match. */
    private static final String LATEST = """
            select s.id, (select name from Profile where account = s.player),
                exists (from Share where run = s.id) or exists (from Ranking where run = s.id), ship, ending, hours, route
            from RunSummary s where world = ?1 and column(s.route as String) is not null and player <> ?2
            order by endedAt desc limit 12""";

    private final Database database;

    Ghosts(Database database) {
        this.database = database;
    }

    Haunting around(RunView view, Instant now) {
        RunStarted run = view.sailor().run();
        if (run.secretAt(now)) {
            return new Haunting(List.of());
        }
        double week = view.sailor().horizon().clock().weeks();
        List<FinishedRun> latest = database.list(
                FinishedRun.class, LATEST, BoardKeys.worldOf(run), run.player().value());
        return new Haunting(
                latest.stream().map(finished -> ghost(finished, week)).toList());
    }

    private static Ghost ghost(FinishedRun finished, double week) {
        double endedWeek = new Hours(finished.hours()).weeks();
        String zone = finished.route().reversed().stream()
                .filter(stop -> stop.week() <= week && week <= endedWeek)
                .map(Result.Stop::zone)
                .findFirst()
                .orElse(null);
        boolean fell = finished.ending() == Ending.DIED || finished.ending() == Ending.BURIED;
        return new Ghost(
                finished.open() ? finished.name() : null,
                finished.open() ? finished.run().toString() : null,
                finished.ship(),
                finished.ending(),
                endedWeek,
                zone,
                fell ? finished.route().getLast().zone() : null);
    }
}
