package echoes.gateway.replays;

import static java.util.Objects.requireNonNullElse;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Origin;
import echoes.contracts.command.Phase;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.RunId;
import echoes.gateway.access.RunAccess;
import echoes.gateway.accounts.Profiles;
import echoes.view.Screen;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import echoes.view.api.LogPage;
import echoes.view.api.Outcome;
import echoes.view.fold.RunView;
import echoes.view.fold.Turn;
import echoes.view.log.Narrator;
import echoes.view.map.MapView;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** One run, for whoever may watch it. Each {@code at} means the last turn at or before that seq, or else the latest. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
@Authenticated
public class ReplayResource {
    /**
     * @param name the player's, if they have one
     * @param turns the seq of each state that the player was shown
     */
    public record RunDetail(
            String runId,
            @Nullable String name,
            boolean mine,
            boolean shared,
            boolean ended,
            boolean forkable,
            Origin origin,
            String ship,
            @Nullable String daily,
            @Nullable String seed,
            List<Integer> turns) {}

    private final RunAccess runAccess;
    private final Replays replays;
    private final Profiles profiles;
    private final Screen screen;
    private final Clock clock;

    ReplayResource(RunAccess runAccess, Replays replays, Profiles profiles, Screen screen, Clock clock) {
        this.clock = clock;
        this.runAccess = runAccess;
        this.replays = replays;
        this.profiles = profiles;
        this.screen = screen;
    }

    @GET
    @Path("runs/{run_id}")
    @Operation(summary = "Whose the run is, and its turns")
    public RunDetail run(@Context PlayerId player, @PathParam("run_id") RunId runId) {
        Turn latest = runAccess.admit(player, runId);
        RunView view = latest.after();
        RunStarted run = view.sailor().run();
        Instant now = clock.instant();
        boolean ended = view.phase() == Phase.ENDED;
        return new RunDetail(
                view.run().toString(),
                profiles.nameOf(run.player()).orElse(null),
                run.player().equals(player),
                runAccess.isShared(view.run()),
                ended,
                ended && !run.secretAt(now),
                run.origin(),
                run.ship(),
                run.daily(),
                view.seedAt(now),
                replays.upTo(latest).stream().map(Turn::seq).toList());
    }

    @GET
    @Path("runs/{run_id}/state")
    @Operation(summary = "The state that the player was shown at a seq")
    public GameState stateAt(
            @Context PlayerId player, @PathParam("run_id") RunId runId, @QueryParam("at") @Nullable Integer at) {
        Turn turn = turn(player, runId, at);
        return screen.state(turn.after(), at == null ? clock.instant() : turn.time());
    }

    @GET
    @Path("runs/{run_id}/outcome")
    @Operation(summary = "That state, with what the player saw happen on the way to it")
    public Outcome outcomeAt(
            @Context PlayerId player, @PathParam("run_id") RunId runId, @QueryParam("at") @Nullable Integer at) {
        return screen.outcome(turn(player, runId, at));
    }

    @GET
    @Path("runs/{run_id}/map")
    @Operation(summary = "The map as the player knew it at a seq")
    public KnownMap mapAt(
            @Context PlayerId player, @PathParam("run_id") RunId runId, @QueryParam("at") @Nullable Integer at) {
        return MapView.draw(turn(player, runId, at).after());
    }

    @GET
    @Path("runs/{run_id}/log")
    @Operation(summary = "Up to 100 lines of the ship's log, from the first or from the line with that number")
    public LogPage log(
            @Context PlayerId player, @PathParam("run_id") RunId runId, @QueryParam("from") @Nullable Integer from) {
        return Narrator.page(runAccess.admit(player, runId).after(), requireNonNullElse(from, 1));
    }

    private Turn turn(PlayerId player, RunId runId, @Nullable Integer at) {
        Turn latest = runAccess.admit(player, runId);
        return at == null ? latest : replays.at(latest, at);
    }
}
