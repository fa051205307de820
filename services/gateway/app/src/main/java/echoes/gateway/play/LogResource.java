package echoes.gateway.play;

import echoes.gateway.account.Doorkeeper;
import echoes.gateway.http.Query;
import echoes.gateway.together.Audience;
import echoes.view.RunView;
import echoes.view.ShipsLog;
import echoes.view.api.LogPage;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** The ship's log, for the run's owner and for whoever may watch it. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class LogResource {
    private final Doorkeeper doorkeeper;
    private final Audience audience;

    LogResource(Doorkeeper doorkeeper, Audience audience) {
        this.doorkeeper = doorkeeper;
        this.audience = audience;
    }

    @GET
    @Path("runs/{run_id}/log")
    @Operation(summary = "Up to 100 lines of the ship's log, from the first or from the line with that number")
    public LogPage log(
            @Context HttpServerRequest request,
            @PathParam("run_id") String runId,
            @QueryParam("from") @Nullable String from) {
        RunView view = audience.admit(doorkeeper.admit(request), runId).after();
        return ShipsLog.page(view, from == null ? 1 : Query.line("from", from));
    }
}
