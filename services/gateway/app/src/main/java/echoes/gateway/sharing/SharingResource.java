package echoes.gateway.sharing;

import static java.util.Objects.requireNonNullElse;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Phase;
import echoes.eventsourcing.RunId;
import echoes.gateway.access.RunAccess;
import echoes.gateway.access.RunFinder;
import echoes.gateway.http.Problem;
import echoes.gateway.projections.ProjectionWriter;
import echoes.gateway.runs.Offsets;
import echoes.view.fold.RunView;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** Lets an owner choose who can see a run. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
@Authenticated
public class SharingResource {
    /** @param shared true if left out */
    public record Sharing(@Nullable Boolean shared) {}

    /**
     * Others can open a run that is shared or ranked, unless it is secret.
     *
     * @param secret whether it is today's daily voyage
     */
    public record Visibility(boolean shared, boolean ranked, boolean secret) {}

    private final RunFinder runs;
    private final RunAccess runAccess;
    private final ProjectionWriter projections;
    private final Offsets offsets;
    private final Clock clock;

    SharingResource(RunFinder runs, RunAccess runAccess, ProjectionWriter projections, Offsets offsets, Clock clock) {
        this.clock = clock;
        this.runs = runs;
        this.runAccess = runAccess;
        this.projections = projections;
        this.offsets = offsets;
    }

    @GET
    @Path("runs/{run_id}/visibility")
    @Operation(summary = "Who can see one of the player's runs")
    public Visibility visibility(@Context PlayerId player, @PathParam("run_id") RunId runId) {
        return visibilityOf(runs.latest(player, runId).after());
    }

    @POST
    @Path("runs/{run_id}/share")
    @Operation(summary = "Let anyone with the run's id watch and replay it, or stop them. A ranked run stays open.")
    public Visibility share(@Context PlayerId player, @PathParam("run_id") RunId runId, Sharing body) {
        RunView view = runs.latest(player, runId).after();
        if (requireNonNullElse(body.shared(), true)) {
            runAccess.share(view.player(), view.run());
        } else {
            runAccess.unshare(view.run());
        }
        return visibilityOf(view);
    }

    @POST
    @Path("runs/{run_id}/withdraw")
    @Operation(summary = "Take a finished run off every board, for good. It is then private, unless it is shared.")
    public Visibility withdraw(@Context PlayerId player, @PathParam("run_id") RunId runId) {
        RunView view = runs.latest(player, runId).after();
        if (view.phase() != Phase.ENDED) {
            throw new Problem(409, "not_finished", "Only a finished run can be taken off the boards.");
        }
        if (visibilityOf(view).ranked()) {
            projections.withdraw(view.run());
            runAccess.endStreams(view.run());
        }
        return visibilityOf(view);
    }

    private Visibility visibilityOf(RunView view) {
        if (view.phase() == Phase.ENDED) {
            // The run may have ended a moment ago, and the projector may be about to rank it.
            offsets.awaitProjector();
        }
        return new Visibility(
                runAccess.isShared(view.run()),
                runAccess.isRanked(view.run()),
                view.sailor().run().secretAt(clock.instant()));
    }
}
