package echoes.gateway.leaderboards;

import echoes.contracts.event.Ending;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.gateway.access.RunAccess;
import echoes.gateway.database.Tables;
import echoes.view.api.Result;
import echoes.view.fold.RunView;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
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

    private record Past(
            @Nullable String name,
            @Nullable String runId,
            String ship,
            Ending ending,
            double week,
            List<Result.Stop> route) {}

    private static final String LATEST = """
            select (select name from gateway.profile where account = player and open) as name,
                case when open then id end as run_id, ship, lower(ending) as ending, hours / 168.0 as week, route
            from (select *, %s as open from gateway.run_summary
                  where world = ?1 and route is not null and player <> ?2 order by ended_at desc limit 12) past""".formatted(RunAccess.openTo("id"));

    private final Tables tables;

    Ghosts(Tables tables) {
        this.tables = tables;
    }

    Haunting around(RunView view, Instant now) {
        RunStarted run = view.sailor().run();
        if (run.secretAt(now)) {
            return new Haunting(List.of());
        }
        double week = view.sailor().horizon().clock().weeks();
        return new Haunting(tables
                .rows(Past.class, LATEST, BoardKeys.worldOf(run), run.player().value())
                .stream()
                .map(past -> ghost(past, week))
                .toList());
    }

    private static Ghost ghost(Past past, double week) {
        String zone = past.route().reversed().stream()
                .filter(stop -> stop.week() <= week && week <= past.week())
                .map(Result.Stop::zone)
                .findFirst()
                .orElse(null);
        boolean fell = past.ending() == Ending.DIED || past.ending() == Ending.BURIED;
        return new Ghost(
                past.name(),
                past.runId(),
                past.ship(),
                past.ending(),
                past.week(),
                zone,
                fell ? past.route().getLast().zone() : null);
    }
}
