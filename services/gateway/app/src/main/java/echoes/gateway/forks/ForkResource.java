package echoes.gateway.forks;

import static java.util.Objects.requireNonNullElseGet;

import echoes.contracts.command.ForkPoint;
import echoes.contracts.command.Phase;
import echoes.eventsourcing.RunId;
import echoes.gateway.access.RunAccess;
import echoes.gateway.http.Caller;
import echoes.gateway.http.Problem;
import echoes.gateway.replays.Replays;
import echoes.view.Screen;
import echoes.view.api.Outcome;
import echoes.view.fold.Turn;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/api/runs/{run_id}/fork")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
@Authenticated
public class ForkResource {
    /** @param requestId makes it safe to send the request again */
    public record ForkBody(int at, @Nullable UUID requestId) {}

    private final RunAccess runAccess;
    private final Replays replays;
    private final ForkRequests forks;
    private final Screen screen;
    private final Clock clock;

    ForkResource(RunAccess runAccess, Replays replays, ForkRequests forks, Screen screen, Clock clock) {
        this.runAccess = runAccess;
        this.replays = replays;
        this.forks = forks;
        this.screen = screen;
        this.clock = clock;
    }

    @POST
    @ResponseStatus(201)
    @Operation(summary = "Play on from a turn of a finished run, as a new unranked run, which becomes the current one")
    @APIResponseSchema(value = Outcome.class, responseCode = "201", responseDescription = "The new run at that turn")
    public Outcome fork(@Context Caller caller, @PathParam("run_id") RunId runId, ForkBody body) {
        Turn latest = runAccess.admit(caller.player(), runId);
        if (latest.after().phase() != Phase.ENDED) {
            throw new Problem(409, "not_finished", "Only a finished run can be forked.");
        }
        runAccess.refuseIfSecret(latest);
        Turn turn = replays.at(latest, body.at());
        if (turn.seq() == latest.seq()) {
            throw Problem.invalidField("at", "a turn before the run's end");
        }
        Turn fork = forks.fork(
                caller,
                requireNonNullElseGet(body.requestId(), UUID::randomUUID),
                new ForkPoint(latest.after().run().value(), turn.seq()));
        return screen.outcome(fork.after(), clock.instant(), List.of());
    }
}
