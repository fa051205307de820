package echoes.gateway.accounts;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import echoes.contracts.PlayerId;
import echoes.contracts.command.Command;
import echoes.contracts.command.CommandTypes;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.gateway.database.Tables;
import echoes.gateway.runlist.RunList;
import echoes.gateway.runs.RunHistory;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a player's data as one JSON document, a page of runs at a time. Hashes of secrets are left out. */
@Singleton
final class AccountExport {
    private static final String ACCOUNT = """
            select id as player_id, created_at,
                (select name from gateway.profile where account = id) as name,
                (select subject from gateway.identity where account = id) as provider_subject,
                array(select role from gateway.role where account = id) as roles,
                array(select sign_in.created_at from gateway.sign_in where account = id order by 1) as signed_in_at,
                array(select day from gateway.daily_try where account = id order by 1) as daily_tries
            from gateway.account where id = ?1""";

    private record Taken(int seq, Instant time, Command action) {}

    private record Run(RunList.RunLine summary, @Nullable String seed, List<Taken> actions) {}

    private final Tables tables;
    private final RunList runList;
    private final RunHistory history;
    private final ObjectMapper mapper;
    private final Clock clock;

    AccountExport(Tables tables, RunList runList, RunHistory history, ObjectMapper mapper, Clock clock) {
        this.clock = clock;
        this.tables = tables;
        this.runList = runList;
        this.history = history;
        this.mapper = mapper.copy();
        this.mapper.registerSubtypes(CommandTypes.forJackson());
    }

    void write(PlayerId player, OutputStream out) throws IOException {
        try (JsonGenerator json = mapper.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
            json.writeStartObject();
            json.writeObjectField(
                    "account",
                    tables.row(JsonNode.class, ACCOUNT, player.value()).orElse(null));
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
