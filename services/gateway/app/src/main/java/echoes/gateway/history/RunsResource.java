package echoes.gateway.history;

import echoes.contracts.PlayerId;
import echoes.gateway.account.Accounts;
import echoes.gateway.account.Doorkeeper;
import echoes.gateway.http.Body;
import echoes.gateway.http.Problem;
import echoes.gateway.live.Offsets;
import echoes.gateway.play.Runs;
import echoes.view.Screen;
import echoes.view.Step;
import echoes.view.api.GameState;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

@Path("/api/runs")
@RunOnVirtualThread
public class RunsResource {
    public record RunPage(List<RunList.RunLine> runs) {}

    private static final Instant END_OF_TIME = Instant.parse("9999-01-01T00:00:00Z");

    private final Doorkeeper doorkeeper;
    private final Accounts accounts;
    private final Runs runs;
    private final RunList runList;
    private final History history;
    private final Offsets offsets;
    private final Screen screen;

    RunsResource(
            Doorkeeper doorkeeper,
            Accounts accounts,
            Runs runs,
            RunList runList,
            History history,
            Offsets offsets,
            Screen screen) {
        this.doorkeeper = doorkeeper;
        this.accounts = accounts;
        this.runs = runs;
        this.runList = runList;
        this.history = history;
        this.offsets = offsets;
        this.screen = screen;
    }

    @GET
    @Operation(summary = "The player's 50 newest runs, or the 50 begun before a time")
    public RunPage runs(@Context HttpServerRequest request, @QueryParam("before") @Nullable String before) {
        PlayerId player = doorkeeper.admit(request);
        Instant limit = before == null ? END_OF_TIME : time(before);
        offsets.awaitProjector(offsets.partitions());
        return new RunPage(runList.of(player, limit, accounts.currentRun(player)));
    }

    @GET
    @Path("{run_id}/state")
    @Operation(summary = "The last state that the player was shown at or before a seq")
    public GameState stateAt(
            @Context HttpServerRequest request,
            @PathParam("run_id") String runId,
            @QueryParam("at") @Nullable String at) {
        Step latest = runs.latest(doorkeeper.admit(request), runId);
        if (at == null) {
            return screen.state(latest.after(), Instant.now());
        }
        if (!at.matches("[1-9]\\d{0,8}")) {
            throw Body.invalid("at", "a seq, 1 or more");
        }
        int seq = Integer.parseInt(at);
        if (seq > latest.seq()) {
            throw new Problem(404, "no_such_seq", "The run has reached only seq " + latest.seq() + ".");
        }
        List<Step> steps = history.steps(latest.after().run(), 0, latest.seq());
        Step then = steps.reversed().stream()
                .filter(step -> step.seq() <= seq)
                .findFirst()
                .orElse(steps.getFirst());
        return screen.state(then.after(), then.time());
    }

    private static Instant time(String text) {
        try {
            Instant time = Instant.parse(text);
            if (time.isAfter(Instant.EPOCH) && time.isBefore(END_OF_TIME)) {
                return time;
            }
        } catch (DateTimeParseException malformed) {
            // Refused below, like a time out of range.
        }
        throw Body.invalid("before", "a time such as 2027-01-31T12:00:00Z");
    }
}
