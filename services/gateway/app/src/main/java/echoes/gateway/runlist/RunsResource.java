package echoes.gateway.runlist;

import echoes.contracts.PlayerId;
import echoes.gateway.accounts.Authenticator;
import echoes.gateway.http.Parameters;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** The caller's own runs. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class RunsResource {
    public record RunPage(List<RunList.RunLine> runs) {}

    private final Authenticator authenticator;
    private final RunList runList;

    RunsResource(Authenticator authenticator, RunList runList) {
        this.authenticator = authenticator;
        this.runList = runList;
    }

    @GET
    @Path("runs")
    @Operation(summary = "50 of the player's runs, newest first: the first page, or the one after a run")
    public RunPage runs(
            @Context HttpServerRequest request,
            @QueryParam("after") @Nullable String after,
            @QueryParam("unfinished") @Nullable String unfinished) {
        PlayerId player = authenticator.admit(request);
        return new RunPage(runList.page(
                player,
                after == null ? null : Parameters.run("after", after),
                Parameters.flag("unfinished", unfinished)));
    }

    @GET
    @Path("statistics")
    @Operation(summary = "The player's lifetime statistics")
    public RunList.Lifetime statistics(@Context HttpServerRequest request) {
        return runList.lifetime(authenticator.admit(request));
    }
}
