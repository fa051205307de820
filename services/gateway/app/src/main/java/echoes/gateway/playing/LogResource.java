package echoes.gateway.playing;

import echoes.gateway.accounts.Authenticator;
import echoes.gateway.http.Parameters;
import echoes.gateway.sharing.RunAccess;
import echoes.view.api.LogPage;
import echoes.view.fold.RunView;
import echoes.view.fold.ShipsLog;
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
    private final Authenticator authenticator;
    private final RunAccess runAccess;

    LogResource(Authenticator authenticator, RunAccess runAccess) {
        this.authenticator = authenticator;
        this.runAccess = runAccess;
    }

    @GET
    @Path("runs/{run_id}/log")
    @Operation(summary = "Up to 100 lines of the ship's log, from the first or from the line with that number")
    public LogPage log(
            @Context HttpServerRequest request,
            @PathParam("run_id") String runId,
            @QueryParam("from") @Nullable String from) {
        RunView view = runAccess.admit(authenticator.admit(request), runId).after();
        return ShipsLog.page(view, from == null ? 1 : Parameters.line("from", from));
    }
}
