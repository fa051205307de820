package echoes.gateway.together;

import echoes.contracts.PlayerId;
import echoes.contracts.Settings;
import echoes.contracts.command.Phase;
import echoes.eventsourcing.RunId;
import echoes.gateway.account.Doorkeeper;
import echoes.gateway.http.Body;
import echoes.gateway.http.Problem;
import echoes.gateway.http.RateLimit;
import echoes.gateway.play.Runs;
import echoes.view.Screen;
import echoes.view.Step;
import echoes.view.api.Outcome;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path("/api/runs/{run_id}/fork")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class ForkResource {
    public record ForkBody(int at) {}

    private final Doorkeeper doorkeeper;
    private final Audience audience;
    private final Replays replays;
    private final Forking forking;
    private final Runs runs;
    private final Screen screen;
    private final RateLimit<PlayerId> forks;

    ForkResource(
            Doorkeeper doorkeeper,
            Audience audience,
            Replays replays,
            Forking forking,
            Runs runs,
            Screen screen,
            Settings settings) {
        this.doorkeeper = doorkeeper;
        this.audience = audience;
        this.replays = replays;
        this.forking = forking;
        this.runs = runs;
        this.screen = screen;
        this.forks = new RateLimit<>(settings, "forks", 0.1, 10);
    }

    @POST
    @ResponseStatus(201)
    @Operation(summary = "Play on from a turn of a finished run, as a new unranked run, which becomes the current one")
    @RequestBody(
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = ForkBody.class)))
    @APIResponse(
            responseCode = "201",
            description = "The new run at that turn",
            content = @Content(schema = @Schema(implementation = Outcome.class)))
    public Outcome fork(@Context HttpServerRequest request, @PathParam("run_id") String runId, InputStream json) {
        PlayerId player = doorkeeper.admit(request);
        Step latest = audience.admit(player, runId);
        Integer at = Body.read(json, List.of("at")).count("at");
        if (at == null) {
            throw Body.invalid("at", "given");
        }
        if (latest.after().phase() != Phase.ENDED) {
            throw new Problem(409, "not_finished", "Only a finished run can be forked.");
        }
        Audience.refuseIfSecret(latest);
        Step turn = replays.at(latest, at);
        if (turn.seq() == latest.seq()) {
            throw Body.invalid("at", "a turn before the run's end");
        }
        forks.take(player);
        RunId fork = forking.fork(turn, player);
        runs.makeCurrent(player, fork);
        return screen.outcome(runs.anyones(fork).after(), Instant.now(), List.of());
    }
}
