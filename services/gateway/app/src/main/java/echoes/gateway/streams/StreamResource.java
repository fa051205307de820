package echoes.gateway.streams;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.gateway.access.RunAccess;
import echoes.gateway.accounts.TokenTransport;
import echoes.gateway.accounts.Tokens;
import echoes.gateway.http.ClientAddress;
import echoes.gateway.http.Problem;
import echoes.view.api.Outcome;
import echoes.view.fold.RunView;
import io.quarkus.security.Authenticated;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

@Path("/api")
@Produces(MediaType.SERVER_SENT_EVENTS)
@APIResponse(
        responseCode = "200",
        description = "Events whose id is <run_id>:<seq>",
        content = @Content(mediaType = MediaType.SERVER_SENT_EVENTS, schema = @Schema(implementation = Outcome.class)))
@Blocking
@Authenticated
public class StreamResource {

    private static final Pattern EVENT_ID = Pattern.compile("(" + RunId.UUID_TEXT + "):(\\d{1,9})");

    private final Tokens tokens;
    private final OpenStreams streams;
    private final RunAccess runAccess;

    StreamResource(Tokens tokens, OpenStreams streams, RunAccess runAccess) {
        this.runAccess = runAccess;
        this.tokens = tokens;
        this.streams = streams;
    }

    @GET
    @Path("game/stream")
    @Operation(summary = "The current state with what was missed since Last-Event-ID, and then each outcome")
    public Multi<OutboundSseEvent> stream(
            @Context PlayerId player,
            @Context HttpServerRequest request,
            @Context Sse sse,
            @HeaderParam("Last-Event-ID") @Nullable String lastEventId) {
        return open(request, sse, player, null, lastEventId);
    }

    @GET
    @Path("runs/{run_id}/stream")
    @Operation(summary = "The same for one run, as a spectator")
    public Multi<OutboundSseEvent> spectate(
            @Context PlayerId player,
            @Context HttpServerRequest request,
            @Context Sse sse,
            @PathParam("run_id") RunId runId,
            @HeaderParam("Last-Event-ID") @Nullable String lastEventId) {
        return open(request, sse, player, runAccess.admit(player, runId).after(), lastEventId);
    }

    private Multi<OutboundSseEvent> open(
            HttpServerRequest request,
            Sse sse,
            PlayerId player,
            @Nullable RunView shown,
            @Nullable String lastEventId) {
        Position lastSeen = lastEventId == null || lastEventId.isEmpty() ? null : position(lastEventId);
        String token = TokenTransport.tokenOf(request).orElseThrow();
        RunId watched = shown == null ? null : shown.run();
        PlayerId owner = shown == null ? player : shown.player();
        Viewer viewer = new Viewer(player, ClientAddress.of(request), watched, owner, () -> {
            if (watched != null) {
                runAccess.admit(player, watched);
            }
            return tokens.holderOf(token).isPresent();
        });
        streams.requireRoomFor(viewer);
        request.response().putHeader("X-Accel-Buffering", "no");
        return SseWriter.open(sse, sseWriter -> streams.open(viewer, lastSeen, sseWriter));
    }

    private static Position position(String eventId) {
        Matcher parts = EVENT_ID.matcher(eventId);
        if (!parts.matches()) {
            throw Problem.invalidField("Last-Event-ID", "<run_id>:<seq>");
        }
        return new Position(RunId.parse(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
