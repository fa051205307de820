package echoes.gateway.playing;

import echoes.contracts.PlayerId;
import echoes.contracts.map.PlaceId;
import echoes.eventsourcing.RunId;
import echoes.gateway.access.RunFinder;
import echoes.gateway.http.Problem;
import echoes.settings.Settings;
import echoes.view.Screen;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import echoes.view.api.Options;
import echoes.view.api.Route;
import echoes.view.fold.RunView;
import echoes.view.map.MapView;
import echoes.view.map.RouteFinder;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.EntityTag;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Request;
import java.time.Clock;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The calls that send no command. Each is about the current run, unless it names another. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
@Authenticated
public class StateResource {
    public record ResumeBody(RunId runId) {}

    private final RunFinder runs;
    private final Screen screen;
    private final Options options;
    private final Clock clock;

    StateResource(RunFinder runs, Screen screen, Settings settings, Clock clock) {
        this.clock = clock;
        this.options = Options.of(settings.bundle().data());
        this.runs = runs;
        this.screen = screen;
    }

    @GET
    @Path("game/options")
    @Operation(summary = "What can be chosen for a new run")
    @PermitAll
    public Options options() {
        return options;
    }

    @GET
    @Path("game/state")
    @Operation(summary = "The state of the run")
    public GameState state(@Context PlayerId player, @QueryParam("run_id") @Nullable RunId runId) {
        return screen.state(runs.latest(player, runId).after(), clock.instant());
    }

    @POST
    @Path("game/resume")
    @Operation(summary = "Make one of the player's runs the current one")
    public GameState resume(@Context PlayerId player, ResumeBody body) {
        RunView view = runs.latest(player, body.runId()).after();
        runs.makeCurrent(player, view.run());
        return screen.state(view, clock.instant());
    }

    @GET
    @Path("game/map")
    @Operation(summary = "The known part of the current map, with an ETag")
    public RestResponse<KnownMap> map(
            @Context PlayerId player, @Context Request conditions, @QueryParam("run_id") @Nullable RunId runId) {
        RunView view = runs.latest(player, runId).after();
        EntityTag version = new EntityTag(view.mapVersion());
        return (conditions.evaluatePreconditions(version) == null
                        ? RestResponse.ResponseBuilder.ok(MapView.draw(view))
                        : RestResponse.ResponseBuilder.<KnownMap>notModified())
                .tag(version)
                .build();
    }

    @GET
    @Path("game/route")
    @Operation(summary = "The best known route to a place, with its cost")
    public Route route(
            @Context PlayerId player,
            @QueryParam("to") @Nullable String to,
            @QueryParam("run_id") @Nullable RunId runId) {
        RunView view = runs.latest(player, runId).after();
        if (to == null) {
            throw Problem.invalidField("to", "given");
        }
        return RouteFinder.route(view, new PlaceId(to))
                .orElseThrow(() -> new Problem(404, "no_route", "You know no way to " + to + " on this map."));
    }
}
