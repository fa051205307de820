package echoes.gateway.runlist;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.DefaultValue;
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
@Authenticated
public class RunsResource {
    public record RunPage(List<RunList.RunLine> runs) {}

    private final RunList runList;

    RunsResource(RunList runList) {
        this.runList = runList;
    }

    @GET
    @Path("runs")
    @Operation(summary = "50 of the player's runs, newest first: the first page, or the one after a run")
    public RunPage runs(
            @Context PlayerId player,
            @QueryParam("after") @Nullable RunId after,
            @QueryParam("unfinished") @DefaultValue("false") boolean unfinished) {
        return new RunPage(runList.page(player, after, unfinished));
    }

    @GET
    @Path("statistics")
    @Operation(summary = "The player's lifetime statistics")
    public RunList.Lifetime statistics(@Context PlayerId player) {
        return runList.lifetime(player);
    }
}
