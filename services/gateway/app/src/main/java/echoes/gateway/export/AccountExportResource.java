package echoes.gateway.export;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.PlayerId;
import echoes.contracts.command.Command;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.gateway.accounts.Accounts;
import echoes.gateway.database.Database;
import echoes.gateway.http.RateLimit;
import echoes.gateway.runlist.RunList;
import echoes.gateway.runs.RunHistory;
import echoes.settings.Settings;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** Writes a player's data as one JSON document, a page of runs at a time. */
@Path("/api/account")
@RunOnVirtualThread
@Authenticated
public class AccountExportResource {
    private record Taken(int seq, Instant time, Command action) {}

    private record Run(RunList.RunLine summary, @Nullable String seed, List<Taken> actions) {}

    private final Accounts accounts;
    private final RateLimit<PlayerId> downloads;
    private final Database database;
    private final RunList runList;
    private final RunHistory history;
    private final ObjectMapper mapper;
    private final Clock clock;

    AccountExportResource(
            Accounts accounts,
            Database database,
            RunList runList,
            RunHistory history,
            ObjectMapper mapper,
            Clock clock,
            Settings settings) {
        this.accounts = accounts;
        this.downloads = new RateLimit<>(settings, "downloads", 0.02, 5);
        this.clock = clock;
        this.database = database;
        this.runList = runList;
        this.history = history;
        this.mapper = mapper;
    }

    @GET
    @Path("export")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Download all that is kept about the player, with every action of every run")
    @APIResponse(responseCode = "200", description = "A JSON file")
    public Response download(@Context PlayerId player) {
        downloads.take(player);
        StreamingOutput file = out -> write(player, out);
        return Response.ok(file)
                .header("Content-Disposition", "attachment; filename=\"echoes-of-the-ash.json\"")
                .build();
    }

    private ObjectNode account(Accounts.PersonalData data) {
        List<String> days = database.list(
                String.class, "select day from DailyTry where account = ?1 order by day", data.playerId());
        return mapper.<ObjectNode>valueToTree(data).putPOJO("daily_tries", days);
    }

    private void write(PlayerId player, OutputStream out) throws IOException {
        try (JsonGenerator json = mapper.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
            json.writeStartObject();
            json.writeObjectField(
                    "account", accounts.personalData(player).map(this::account).orElse(null));
            json.writeArrayFieldStart("runs");
            List<RunList.RunLine> page = runList.page(player, null, false);
            while (!page.isEmpty()) {
                for (RunList.RunLine run : page) {
                    List<EventEnvelope> events = history.eventsOf(RunId.parse(run.runId()));
                    RunStarted start = (RunStarted) GameCatalogue.INSTANCE.decode(events.getFirst());
                    json.writeObject(
                            new Run(run, start.seedToShow(run.ending() != null, clock.instant()), actions(events)));
                }
                page = runList.page(player, RunId.parse(page.getLast().runId()), false);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    /** The first command is left out, since it has the seed, which may still be secret. */
    private static List<Taken> actions(List<EventEnvelope> events) {
        return events.stream()
                .filter(event -> event.seq() > 1 && event.command() != null)
                .map(event -> new Taken(
                        event.cause(),
                        event.time(),
                        GameCatalogue.INSTANCE.decodeCommand(requireNonNull(event.command()))))
                .toList();
    }
}
