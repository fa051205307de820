package echoes.gateway.forks;

import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.annotation.JsonInclude;
import echoes.contracts.PlayerId;
import echoes.contracts.command.ForkPoint;
import echoes.contracts.command.Phase;
import echoes.gateway.accounts.Authenticator;
import echoes.gateway.http.Caller;
import echoes.gateway.http.JsonBody;
import echoes.gateway.http.Problem;
import echoes.gateway.replays.Replays;
import echoes.gateway.sharing.RunAccess;
import echoes.view.Screen;
import echoes.view.api.Outcome;
import echoes.view.fold.Turn;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/api/runs/{run_id}/fork")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class ForkResource {
    /** @param requestId makes it safe to send the request again */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ForkBody(int at, @Nullable UUID requestId) {}

    private final Authenticator authenticator;
    private final RunAccess runAccess;
    private final Replays replays;
    private final ForkRequests forks;
    private final Screen screen;
    private final Clock clock;

    ForkResource(
            Authenticator authenticator,
            RunAccess runAccess,
            Replays replays,
            ForkRequests forks,
            Screen screen,
            Clock clock) {
        this.authenticator = authenticator;
        this.runAccess = runAccess;
        this.replays = replays;
        this.forks = forks;
        this.screen = screen;
        this.clock = clock;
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
        PlayerId player = authenticator.admit(request);
        Turn latest = runAccess.admit(player, runId);
        JsonBody body = JsonBody.read(json, List.of("at", "request_id"));
        UUID requestId = requireNonNullElseGet(body.id("request_id"), UUID::randomUUID);
        Integer at = body.count("at");
        if (at == null) {
            throw JsonBody.invalid("at", "given");
        }
        if (latest.after().phase() != Phase.ENDED) {
            throw new Problem(409, "not_finished", "Only a finished run can be forked.");
        }
        runAccess.refuseIfSecret(latest);
        Turn turn = replays.at(latest, at);
        if (turn.seq() == latest.seq()) {
            throw JsonBody.invalid("at", "a turn before the run's end");
        }
        Turn fork = forks.fork(
                Caller.of(player, request),
                requestId,
                new ForkPoint(latest.after().run().value(), turn.seq()));
        return screen.outcome(fork.after(), clock.instant(), List.of());
    }
}
