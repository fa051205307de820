package echoes.gateway.streams;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.gateway.accounts.Authenticator;
import echoes.gateway.http.ClientAddress;
import echoes.gateway.http.JsonBody;
import echoes.gateway.sharing.RunAccess;
import echoes.view.api.Outcome;
import echoes.view.fold.RunView;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

@Path("/api")
public class StreamResource {

    private static final Pattern EVENT_ID = Pattern.compile("(" + RunId.UUID_TEXT + "):(\\d{1,9})");

    private final Authenticator authenticator;
    private final OpenStreams streams;
    private final RunAccess runAccess;

    StreamResource(Authenticator authenticator, OpenStreams streams, RunAccess runAccess) {
        this.runAccess = runAccess;
        this.authenticator = authenticator;
        this.streams = streams;
    }

    @GET
    @Path("game/stream")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Blocking
    @Operation(summary = "The current state with what was missed since Last-Event-ID, and then each outcome")
    @APIResponse(
            responseCode = "200",
            description = "Events whose id is <run_id>:<seq>",
            content = @Content(schema = @Schema(implementation = Outcome.class)))
    public Multi<OutboundSseEvent> stream(
            @Context HttpServerRequest request,
            @Context Sse sse,
            @HeaderParam("Last-Event-ID") @Nullable String lastEventId) {
        return open(request, sse, authenticator.admit(request), null, lastEventId);
    }

    @GET
    @Path("runs/{run_id}/stream")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Blocking
    @Operation(summary = "The same for one run, as a spectator")
    @APIResponse(
            responseCode = "200",
            description = "Events whose id is <run_id>:<seq>",
            content = @Content(schema = @Schema(implementation = Outcome.class)))
    public Multi<OutboundSseEvent> spectate(
            @Context HttpServerRequest request,
            @Context Sse sse,
            @PathParam("run_id") String runId,
            @HeaderParam("Last-Event-ID") @Nullable String lastEventId) {
        PlayerId player = authenticator.admit(request);
        return open(request, sse, player, runAccess.admit(player, runId).after(), lastEventId);
    }

    private Multi<OutboundSseEvent> open(
            HttpServerRequest request,
            Sse sse,
            PlayerId player,
            @Nullable RunView shown,
            @Nullable String lastEventId) {
        Position lastSeen = lastEventId == null || lastEventId.isEmpty() ? null : position(lastEventId);
        BooleanSupplier signedIn = authenticator.stillSignedIn(request);
        RunId watched = shown == null ? null : shown.run();
        PlayerId owner = shown == null ? player : shown.player();
        Viewer viewer = new Viewer(player, ClientAddress.of(request), watched, owner, () -> {
            if (watched != null) {
                runAccess.admit(player, watched.toString());
            }
            return signedIn.getAsBoolean();
        });
        streams.requireRoomFor(viewer);
        request.response().putHeader("X-Accel-Buffering", "no");
        return SseWriter.open(sse, sseWriter -> streams.open(viewer, lastSeen, sseWriter));
    }

    private static Position position(String eventId) {
        Matcher parts = EVENT_ID.matcher(eventId);
        if (!parts.matches()) {
            throw JsonBody.invalid("Last-Event-ID", "<run_id>:<seq>");
        }
        return new Position(RunId.parse(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
