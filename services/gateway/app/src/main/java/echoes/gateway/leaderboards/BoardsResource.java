package echoes.gateway.leaderboards;

import echoes.contracts.PlayerId;
import echoes.gateway.accounts.Authenticator;
import echoes.gateway.http.JsonBody;
import echoes.gateway.http.Parameters;
import echoes.gateway.playing.RunFinder;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** The places where players meet. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class BoardsResource {
    private final Authenticator authenticator;
    private final Leaderboards boards;
    private final SharedSeeds sharedSeeds;
    private final Ghosts ghosts;
    private final RunFinder runs;
    private final Clock clock;

    BoardsResource(
            Authenticator authenticator,
            Leaderboards boards,
            SharedSeeds sharedSeeds,
            Ghosts ghosts,
            RunFinder runs,
            Clock clock) {
        this.clock = clock;
        this.authenticator = authenticator;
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
            @Context HttpServerRequest request,
            @QueryParam("day") @Nullable String day,
            @QueryParam("seed") @Nullable String seed,
            @QueryParam("after") @Nullable String after,
            @QueryParam("around_me") @Nullable String aroundMe) {
        PlayerId player = authenticator.admit(request);
        boolean around = Parameters.flag("around_me", aroundMe);
        if (day != null && seed != null) {
            throw JsonBody.invalid("day", "left out when 'seed' is given");
        }
        if (around && after != null) {
            throw JsonBody.invalid("after", "left out with 'around_me'");
        }
        String board = day != null
                ? BoardKeys.daily(Parameters.day("day", day))
                : seed != null ? BoardKeys.ofSeed(seed) : BoardKeys.ALL_TIME;
        return around
                ? boards.around(board, player)
                : boards.page(board, player, after == null ? null : Parameters.run("after", after));
    }

    @GET
    @Path("voyages")
    @Operation(summary = "Today's daily voyage, and this week's seed")
    public SharedSeeds.Almanac voyages(@Context HttpServerRequest request) {
        return sharedSeeds.almanac(authenticator.admit(request), clock.instant());
    }

    @GET
    @Path("game/ghosts")
    @Operation(summary = "Others who finished this run's seed: where each was in this week, and where any fell")
    public Ghosts.Haunting ghosts(@Context HttpServerRequest request, @QueryParam("run_id") @Nullable String runId) {
        return ghosts.around(runs.latest(authenticator.admit(request), runId).after(), clock.instant());
    }
}
