package echoes.gateway.together;

import echoes.contracts.PlayerId;
import echoes.gateway.account.Doorkeeper;
import echoes.gateway.history.Boards;
import echoes.gateway.http.Body;
import echoes.gateway.http.Query;
import echoes.gateway.play.Runs;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.InstantSource;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** The places where players meet. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class BoardsResource {
    private final Doorkeeper doorkeeper;
    private final Leaderboards boards;
    private final Voyages voyages;
    private final Ghosts ghosts;
    private final Runs runs;
    private final InstantSource clock;

    BoardsResource(
            Doorkeeper doorkeeper,
            Leaderboards boards,
            Voyages voyages,
            Ghosts ghosts,
            Runs runs,
            InstantSource clock) {
        this.clock = clock;
        this.doorkeeper = doorkeeper;
        this.boards = boards;
        this.voyages = voyages;
        this.ghosts = ghosts;
        this.runs = runs;
    }

    @GET
    @Path("leaderboard")
    @Operation(
            summary =
                    "20 lines of the all-time board, a day's or a seed's: from the top, after a run, or round the player's best")
    public Leaderboards.Board leaderboard(
            @Context HttpServerRequest request,
            @QueryParam("day") @Nullable String day,
            @QueryParam("seed") @Nullable String seed,
            @QueryParam("after") @Nullable String after,
            @QueryParam("around_me") @Nullable String aroundMe) {
        PlayerId player = doorkeeper.admit(request);
        boolean around = Query.flag("around_me", aroundMe);
        if (day != null && seed != null) {
            throw Body.invalid("day", "left out when 'seed' is given");
        }
        if (around && after != null) {
            throw Body.invalid("after", "left out with 'around_me'");
        }
        String board = day != null
                ? Boards.daily(Query.day("day", day))
                : seed != null ? Boards.ofSeed(seed) : Boards.ALL_TIME;
        return around
                ? boards.around(board, player)
                : boards.page(board, player, after == null ? null : Query.run("after", after));
    }

    @GET
    @Path("voyages")
    @Operation(summary = "Today's daily voyage, and this week's seed")
    public Voyages.Almanac voyages(@Context HttpServerRequest request) {
        return voyages.almanac(doorkeeper.admit(request), clock.instant());
    }

    @GET
    @Path("game/ghosts")
    @Operation(summary = "Others who finished this run's seed: where each was in this week, and where any fell")
    public Ghosts.Haunting ghosts(@Context HttpServerRequest request, @QueryParam("run_id") @Nullable String runId) {
        return ghosts.around(runs.latest(doorkeeper.admit(request), runId).after(), clock.instant());
    }
}
