package echoes.gateway.runlist;

import static java.util.stream.Collectors.joining;

import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.JournalRows;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.quarkus.ServiceDatabase;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;

/** Picks out of the history the events that tell some runs' progress, in one query. */
@Singleton
final class ProgressReader {
    private static final Logger LOG = Logger.getLogger(ProgressReader.class);
    private static final String EVENTS = "select picked.* from unnest(?::text[]::uuid[]) as listed (run), lateral ("
            + oneOfEach(RunProgress.OPENING_EVENTS, "asc") + " union all "
            + oneOfEach(RunProgress.LATEST_EVENTS, "desc") + ") picked order by seq";

    private final ServiceDatabase database;

    ProgressReader(ServiceDatabase database) {
        this.database = database;
    }

    /** A run whose events make no sense is left out, so that it cannot keep its owner from the others. */
    Map<RunId, RunProgress> of(List<RunId> runs) {
        Map<RunId, RunProgress> progress = new HashMap<>();
        eventsOf(runs).forEach((run, events) -> {
            try {
                progress.put(
                        run,
                        RunProgress.of(events.stream()
                                .map(GameCatalogue.INSTANCE::decode)
                                .toList()));
            } catch (RuntimeException damage) {
                LOG.errorf("Run %s cannot be described: %s", run, damage);
            }
        });
        return progress;
    }

    private Map<RunId, List<EventEnvelope>> eventsOf(List<RunId> runs) {
        return database.run(EVENTS, statement -> {
            statement.setObject(1, runs.stream().map(RunId::toString).toArray(String[]::new));
            Map<RunId, List<EventEnvelope>> events = new HashMap<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    EventEnvelope event = JournalRows.read(rows);
                    events.computeIfAbsent(event.run(), _ -> new ArrayList<>()).add(event);
                }
            }
            return events;
        });
    }

    private static String oneOfEach(List<Class<? extends Event>> types, String order) {
        return types.stream()
                .map(type -> "(select %s from journal where run_id = run and type = '%s' order by seq %s limit 1)"
                        .formatted(JournalRows.COLUMNS, type.getSimpleName(), order))
                .collect(joining(" union all "));
    }
}
