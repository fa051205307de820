package echoes.gateway.leaderboards;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import echoes.gateway.access.RunFinder;
import echoes.gateway.http.Problem;
import echoes.projections.BoardKeys;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** Leaderboards, the daily and weekly seeds, and ghosts. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
@Authenticated
public class BoardsResource {
    private final Leaderboards boards;
    private final SharedSeeds sharedSeeds;
    private final Ghosts ghosts;
    private final RunFinder runs;
    private final Clock clock;

    BoardsResource(Leaderboards boards, SharedSeeds sharedSeeds, Ghosts ghosts, RunFinder runs, Clock clock) {
        this.clock = clock;
        this.boards = boards;
        this.sharedSeeds = sharedSeeds;
        this.ghosts = ghosts;
        this.runs = runs;
    }

    @GET
    @Path("leaderboard")
    @Operation(
            summary =
                    "20 lines of the all-time board, a day's or a seed's: from the top, after a run, or round the player's best")
    public Leaderboards.Board leaderboard(
            @Context PlayerId player,
            @QueryParam("day") @Nullable LocalDate day,
            @QueryParam("seed") @Nullable String seed,
            @QueryParam("after") @Nullable RunId after,
            @QueryParam("around_me") @DefaultValue("false") boolean around) {
        if (day != null && seed != null) {
            throw Problem.invalidField("day", "left out when 'seed' is given");
        }
        if (around && after != null) {
            throw Problem.invalidField("after", "left out with 'around_me'");
        }
        String board = day != null ? BoardKeys.daily(day) : seed != null ? BoardKeys.ofSeed(seed) : BoardKeys.ALL_TIME;
        return around ? boards.around(board, player) : boards.page(board, player, after);
    }

    @GET
    @Path("voyages")
    @Operation(summary = "Today's daily voyage, and this week's seed")
    public SharedSeeds.Almanac voyages(@Context PlayerId player) {
        return sharedSeeds.almanac(player, clock.instant());
    }

    @GET
    @Path("game/ghosts")
    @Operation(summary = "Others who finished this run's seed: where each was in this week, and where any fell")
    public Ghosts.Haunting ghosts(@Context PlayerId player, @QueryParam("run_id") @Nullable RunId runId) {
        return ghosts.around(runs.latest(player, runId).after(), clock.instant());
    }
}
