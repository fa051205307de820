package echoes.gateway.playing;

import com.fasterxml.jackson.annotation.JsonInclude;
import echoes.contracts.PlayerId;
import echoes.contracts.Settings;
import echoes.contracts.map.Direction;
import echoes.eventsourcing.RunId;
import echoes.gateway.accounts.Authenticator;
import echoes.gateway.http.Caller;
import echoes.gateway.http.JsonBody;
import echoes.gateway.http.RateLimit;
import echoes.gateway.leaderboards.SharedSeeds;
import echoes.gateway.runs.OutcomeJson;
import echoes.view.Screen;
import echoes.view.api.GameState;
import echoes.view.api.Outcome;
import echoes.view.fold.RunView;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** The calls that change something. Bodies are read as JSON whatever their media type, as {@code curl -d} needs. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class ActionResource {
    /** The command is kept, and its outcome will come on the stream. */
    public record Pending(String runId, int seq) {}

    public record MoveBody(
            @Nullable String to,
            @Nullable Direction direction,
            @Nullable String runId,
            @Nullable Integer seq) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ActBody(
            String type,
            @Nullable String id,
            @Nullable String runId,
            @Nullable Integer seq) {}

    public record ResumeBody(String runId) {}

    private static final String JSON = MediaType.APPLICATION_JSON;
    private static final String OUTCOME = "The turn is back with the player";
    private static final String PENDING = "Still being decided after 5 seconds; the outcome comes on the stream";

    private final Authenticator authenticator;
    private final ActionService actions;
    private final RunStarter runStarter;
    private final AdmissionControl admission;
    private final OutcomeJson outcomes;
    private final RunFinder runs;
    private final Screen screen;
    private final SharedSeeds sharedSeeds;
    private final Clock clock;
    private final RateLimit<PlayerId> newRuns;

    ActionResource(
            Authenticator authenticator,
            ActionService actions,
            RunStarter runStarter,
            AdmissionControl admission,
            OutcomeJson outcomes,
            RunFinder runs,
            Screen screen,
            SharedSeeds sharedSeeds,
            Settings settings,
            Clock clock) {
        this.clock = clock;
        this.runStarter = runStarter;
        this.admission = admission;
        this.outcomes = outcomes;
        this.sharedSeeds = sharedSeeds;
        this.authenticator = authenticator;
        this.actions = actions;
        this.runs = runs;
        this.screen = screen;
        this.newRuns = new RateLimit<>(settings, "new runs", 1, 60);
    }

    @POST
    @Path("game/new")
    @Operation(summary = "Start a run and make it the current one")
    @RequestBody(
            required = false,
            content = @Content(mediaType = JSON, schema = @Schema(implementation = NewGame.class)))
    @APIResponse(
            responseCode = "201",
            description = OUTCOME,
            content = @Content(schema = @Schema(implementation = Outcome.class)))
    @APIResponse(
            responseCode = "202",
            description = PENDING,
            content = @Content(schema = @Schema(implementation = Pending.class)))
    public Response newGame(@Context HttpServerRequest request, InputStream body) {
        PlayerId player = authenticator.admit(request);
        NewGame game = NewGame.read(body);
        newRuns.take(player);
        return respond(201, admission.admit(() -> start(Caller.of(player, request), game)));
    }

    private CommandResult start(Caller caller, NewGame game) {
        PlayerId player = caller.player();
        if (game.isDaily()) {
            SharedSeeds.Ticket ticket = sharedSeeds.ticket(player, clock.instant());
            return runStarter.daily(new RunId(ticket.run()), game.command(player, ticket), caller);
        }
        UUID once = game.requestId();
        return once == null
                ? runStarter.afresh(game.command(player), caller)
                : runStarter.once(once, game.command(player), caller);
    }

    @POST
    @Path("game/move")
    @Operation(summary = "Sail, walk or step, by phase")
    @RequestBody(content = @Content(mediaType = JSON, schema = @Schema(implementation = MoveBody.class)))
    @APIResponse(
            responseCode = "200",
            description = OUTCOME,
            content = @Content(schema = @Schema(implementation = Outcome.class)))
    @APIResponse(
            responseCode = "202",
            description = PENDING,
            content = @Content(schema = @Schema(implementation = Pending.class)))
    public Response move(@Context HttpServerRequest request, InputStream body) {
        return take(request, authenticator.admit(request), ActionRequest.move(body));
    }

    @POST
    @Path("game/act")
    @Operation(summary = "Take any action that is not a move")
    @RequestBody(content = @Content(mediaType = JSON, schema = @Schema(implementation = ActBody.class)))
    @APIResponse(
            responseCode = "200",
            description = OUTCOME,
            content = @Content(schema = @Schema(implementation = Outcome.class)))
    @APIResponse(
            responseCode = "202",
            description = PENDING,
            content = @Content(schema = @Schema(implementation = Pending.class)))
    public Response act(@Context HttpServerRequest request, InputStream body) {
        return take(request, authenticator.admit(request), ActionRequest.act(body));
    }

    @POST
    @Path("game/resume")
    @Operation(summary = "Make one of the player's runs the current one")
    @RequestBody(content = @Content(mediaType = JSON, schema = @Schema(implementation = ResumeBody.class)))
    public GameState resume(@Context HttpServerRequest request, InputStream body) {
        PlayerId player = authenticator.admit(request);
        String runId = JsonBody.read(body, List.of("run_id")).required("run_id");
        RunView view = runs.latest(player, runId).after();
        runs.makeCurrent(player, view.run());
        return screen.state(view, clock.instant());
    }

    private Response take(HttpServerRequest request, PlayerId player, ActionRequest action) {
        return respond(200, admission.admit(() -> actions.take(Caller.of(player, request), action)));
    }

    private Response respond(int success, CommandResult answer) {
        return answer.turn() == null
                ? Response.accepted(new Pending(answer.run().toString(), answer.answered()))
                        .build()
                : Response.status(success)
                        .type(MediaType.APPLICATION_JSON_TYPE)
                        .entity(outcomes.forRequest(answer.turn()))
                        .build();
    }
}
