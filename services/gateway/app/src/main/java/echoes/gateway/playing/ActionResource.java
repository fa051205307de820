package echoes.gateway.playing;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import echoes.gateway.http.Caller;
import echoes.gateway.http.Problem;
import echoes.gateway.http.RateLimit;
import echoes.gateway.leaderboards.SharedSeeds;
import echoes.gateway.runs.OutcomeJson;
import echoes.settings.Settings;
import echoes.view.api.Outcome;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;

/** The calls that send a command, and wait for its outcome. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
@APIResponse(
        responseCode = "202",
        description = "Still being decided after 5 seconds; the outcome comes on the stream",
        content =
                @Content(
                        mediaType = MediaType.APPLICATION_JSON,
                        schema = @Schema(implementation = ActionResource.Pending.class)))
@Authenticated
public class ActionResource {
    /** The command is kept, and its outcome will come on the stream. */
    public record Pending(String runId, int seq) {}

    private static final String OUTCOME = "The action has been decided, and the run waits for the next";

    private final ActionService actions;
    private final RunStarter runStarter;
    private final Semaphore actionsInHand;
    private final OutcomeJson outcomes;
    private final SharedSeeds sharedSeeds;
    private final Clock clock;
    private final RateLimit<PlayerId> newRuns;

    ActionResource(
            ActionService actions,
            RunStarter runStarter,
            OutcomeJson outcomes,
            SharedSeeds sharedSeeds,
            Settings settings,
            Clock clock) {
        this.clock = clock;
        this.runStarter = runStarter;
        this.actionsInHand = new Semaphore(settings.actionsInHand());
        this.outcomes = outcomes;
        this.sharedSeeds = sharedSeeds;
        this.actions = actions;
        this.newRuns = new RateLimit<>(settings, "new runs", 1, 60);
    }

    @POST
    @Path("game/new")
    @Operation(summary = "Start a run and make it the current one")
    @APIResponseSchema(value = Outcome.class, responseCode = "201", responseDescription = OUTCOME)
    public Response newGame(@Context Caller caller, @RequestBody(required = false) NewGame game) {
        newRuns.take(caller.player());
        return respond(201, () -> start(caller, game));
    }

    private CommandResult start(Caller caller, NewGame game) {
        PlayerId player = caller.player();
        if (game.isDaily()) {
            SharedSeeds.Ticket ticket = sharedSeeds.ticket(player, clock.instant());
            return runStarter.daily(new RunId(ticket.run()), game.command(player, ticket), caller);
        }
        UUID once = game.requestId();
        return once == null
                ? runStarter.withRandomId(game.command(player), caller)
                : runStarter.once(once, game.command(player), caller);
    }

    @POST
    @Path("game/move")
    @Operation(summary = "Sail, walk or step, by phase")
    @APIResponseSchema(value = Outcome.class, responseCode = "200", responseDescription = OUTCOME)
    public Response move(@Context Caller caller, RequestedAction.MoveBody body) {
        return respond(200, () -> actions.take(caller, body));
    }

    @POST
    @Path("game/act")
    @Operation(summary = "Take any action that is not a move")
    @APIResponseSchema(value = Outcome.class, responseCode = "200", responseDescription = OUTCOME)
    public Response act(@Context Caller caller, RequestedAction.ActBody body) {
        return respond(200, () -> actions.take(caller, body));
    }

    /** Refuses an action before it has cost anything, if this replica already has as many in hand as it may. */
    private CommandResult admit(Supplier<CommandResult> action) {
        if (!actionsInHand.tryAcquire()) {
            throw new Problem(503, "overloaded", "The gateway has too many actions in hand.", 1000);
        }
        try {
            return action.get();
        } finally {
            actionsInHand.release();
        }
    }

    private Response respond(int success, Supplier<CommandResult> action) {
        CommandResult answer = admit(action);
        return answer.turn() == null
                ? Response.accepted(new Pending(answer.run().toString(), answer.answered()))
                        .build()
                : Response.status(success)
                        .type(MediaType.APPLICATION_JSON_TYPE)
                        .entity(outcomes.forRequest(answer.turn()))
                        .build();
    }
}
