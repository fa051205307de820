package echoes.gateway.replays;

import echoes.contracts.command.Phase;
import echoes.gateway.accounts.Authenticator;
import echoes.gateway.http.JsonBody;
import echoes.gateway.http.Problem;
import echoes.gateway.leaderboards.Withdrawals;
import echoes.gateway.playing.RunFinder;
import echoes.gateway.runs.Offsets;
import echoes.gateway.sharing.RunAccess;
import echoes.view.fold.RunView;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.time.Clock;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;

/** An owner's say in who can see a run. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class SharingResource {
    public record Sharing(boolean shared) {}

    /**
     * Others can open a run that is shared or ranked, unless it is secret.
     *
     * @param secret whether it is today's daily voyage
     */
    public record Visibility(boolean shared, boolean ranked, boolean secret) {}

    private final Authenticator authenticator;
    private final RunFinder runs;
    private final RunAccess runAccess;
    private final Withdrawals withdrawals;
    private final Offsets offsets;
    private final Clock clock;

    SharingResource(
            Authenticator authenticator,
            RunFinder runs,
            RunAccess runAccess,
            Withdrawals withdrawals,
            Offsets offsets,
            Clock clock) {
        this.clock = clock;
        this.authenticator = authenticator;
        this.runs = runs;
        this.runAccess = runAccess;
        this.withdrawals = withdrawals;
        this.offsets = offsets;
    }

    @GET
    @Path("runs/{run_id}/visibility")
    @Operation(summary = "Who can see one of the player's runs")
    public Visibility visibility(@Context HttpServerRequest request, @PathParam("run_id") String runId) {
        return visibilityOf(ownRun(request, runId));
    }

    @POST
    @Path("runs/{run_id}/share")
    @Operation(summary = "Let anyone with the run's id watch and replay it, or stop them. A ranked run stays open.")
    @RequestBody(
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Sharing.class)))
    public Visibility share(@Context HttpServerRequest request, @PathParam("run_id") String runId, InputStream json) {
        RunView view = ownRun(request, runId);
        if (JsonBody.read(json, List.of("shared")).flag("shared", true)) {
            runAccess.share(view.player(), view.run());
        } else {
            runAccess.unshare(view.run());
        }
        return visibilityOf(view);
    }

    @POST
    @Path("runs/{run_id}/withdraw")
    @Operation(summary = "Take a finished run off every board, for good. It is then private, unless it is shared.")
    public Visibility withdraw(@Context HttpServerRequest request, @PathParam("run_id") String runId) {
        RunView view = ownRun(request, runId);
        if (view.phase() != Phase.ENDED) {
            throw new Problem(409, "not_finished", "Only a finished run can be taken off the boards.");
        }
        if (visibilityOf(view).ranked()) {
            withdrawals.withdraw(view.run());
            runAccess.cutOff(view.run());
        }
        return visibilityOf(view);
    }

    private RunView ownRun(HttpServerRequest request, String runId) {
        return runs.latest(authenticator.admit(request), runId).after();
    }

    private Visibility visibilityOf(RunView view) {
        if (view.phase() == Phase.ENDED) {
            // It may have ended a moment ago, and be about to be ranked.
            offsets.awaitProjector();
        }
        return new Visibility(
                runAccess.isShared(view.run()),
                runAccess.isRanked(view.run()),
                view.sailor().run().secretAt(clock.instant()));
    }
}
