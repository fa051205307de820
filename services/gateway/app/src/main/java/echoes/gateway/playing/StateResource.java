package echoes.gateway.playing;

import echoes.contracts.Settings;
import echoes.contracts.map.PlaceId;
import echoes.gateway.accounts.Authenticator;
import echoes.gateway.http.JsonBody;
import echoes.gateway.http.Problem;
import echoes.view.Screen;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import echoes.view.api.Options;
import echoes.view.api.Route;
import echoes.view.fold.RunView;
import echoes.view.map.MapView;
import echoes.view.map.RouteFinder;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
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

/** The calls that only look. Each is about the current run, unless it names another. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class StateResource {

    private final Authenticator authenticator;
    private final RunFinder runs;
    private final Screen screen;
    private final Options options;
    private final Clock clock;

    StateResource(Authenticator authenticator, RunFinder runs, Screen screen, Settings settings, Clock clock) {
        this.clock = clock;
        this.options = Options.of(settings.bundle().data());
        this.authenticator = authenticator;
        this.runs = runs;
        this.screen = screen;
    }

    @GET
    @Path("game/options")
    @Operation(summary = "What can be chosen for a new run")
    public Options options() {
        return options;
    }

    @GET
    @Path("game/state")
    @Operation(summary = "The state of the run")
    public GameState state(@Context HttpServerRequest request, @QueryParam("run_id") @Nullable String runId) {
        return screen.state(view(request, runId), clock.instant());
    }

    @GET
    @Path("game/map")
    @Operation(summary = "The known part of the current map, with an ETag")
    public RestResponse<KnownMap> map(
            @Context HttpServerRequest request,
            @Context Request conditions,
            @QueryParam("run_id") @Nullable String runId) {
        RunView view = view(request, runId);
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
            @Context HttpServerRequest request,
            @QueryParam("to") @Nullable String to,
            @QueryParam("run_id") @Nullable String runId) {
        RunView view = view(request, runId);
        if (to == null) {
            throw JsonBody.invalid("to", "given");
        }
        return RouteFinder.route(view, new PlaceId(to))
                .orElseThrow(() -> new Problem(404, "no_route", "You know no way to " + to + " on this map."));
    }

    private RunView view(@Context HttpServerRequest request, @Nullable String runId) {
        return runs.latest(authenticator.admit(request), runId).after();
    }
}
