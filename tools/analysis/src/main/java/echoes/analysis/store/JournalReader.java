package echoes.analysis.store;

import static java.util.Objects.requireNonNull;

import echoes.contracts.PlayerId;
import echoes.contracts.Services;
import echoes.contracts.command.Origin;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.JournalRows;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the services' journals and the gateway's history, which is a journal of every event. */
public final class JournalReader implements AutoCloseable {
    public static final String HISTORY = "gateway";
    public static final List<String> SCHEMAS =
            Stream.concat(Stream.of(HISTORY), Services.DECIDING.stream()).toList();

    /** @param seq how far the history has it, or past any seq if it is over */
    public record Listed(RunId run, PlayerId player, Origin origin, int seq) {}

    private interface RowReader {
        void read(ResultSet row) throws SQLException;
    }

    private final Connection database;

    public JournalReader(Connection database) {
        this.database = database;
        // In a large store PostgreSQL overestimates a run's rows, and would start processes for each run that is read.
        query("select set_config('max_parallel_workers_per_gather', '0', false)", List.of(), _ -> {});
    }

    /**
     * The last seq of each run, but for what a service has only just stored and may not have published.
     *
     * @param only the runs that are wanted, or none for all
     */
    public Map<RunId, Integer> heads(Set<RunId> only) {
        String settled = union(schema -> "select run_id, seq from " + schema + ".journal"
                + (schema.equals(HISTORY) ? "" : " where time < now() - interval '1 minute'"));
        String heads = "select run_id, max(seq) from (" + settled
                + " union all select id, 1 from gateway.run_summary) as seen %s group by run_id";
        Map<RunId, Integer> found = new HashMap<>();
        RowReader note = row -> found.put(new RunId(row.getObject(1, UUID.class)), row.getInt(2));
        if (only.isEmpty()) {
            query(heads.formatted(""), List.of(), note);
        }
        only.forEach(run -> query(heads.formatted("where run_id = ?"), List.of(run.value()), note));
        return found;
    }

    /** Each event from the journal of the service that wrote it, in seq order. */
    public List<EventEnvelope> written(RunId run) {
        return eventsOf(run).entrySet().stream()
                .flatMap(journal -> journal.getValue().stream()
                        .filter(event -> event.source().equals(journal.getKey())))
                .sorted(Comparator.comparingInt(EventEnvelope::seq))
                .toList();
    }

    /** The gateway's list of runs. */
    public void forEachListed(Consumer<Listed> visitor) {
        query(
                """
                select id, player, origin, case when ending is not null then 1 << 30
                    else (select max(seq) from gateway.journal where run_id = id) end
                from gateway.run_summary""",
                List.of(),
                row -> visitor.accept(new Listed(
                        new RunId(row.getObject(1, UUID.class)),
                        new PlayerId(row.getObject(2, UUID.class)),
                        Origin.valueOf(row.getString(3)),
                        row.getInt(4))));
    }

    /** By schema, each in seq order. */
    public Map<String, List<EventEnvelope>> eventsOf(RunId run) {
        Map<String, List<EventEnvelope>> journals = new LinkedHashMap<>();
        SCHEMAS.forEach(schema -> journals.put(schema, new ArrayList<>()));
        query(
                union(schema -> "select " + JournalRows.COLUMNS + ", '" + schema + "' from " + schema
                                + ".journal where run_id = ?")
                        + " order by seq",
                Collections.nCopies(SCHEMAS.size(), run.value()),
                row -> requireNonNull(journals.get(row.getString(15))).add(JournalRows.read(row)));
        return journals;
    }

    /** The run's line in the gateway's list of runs, if it has one, by column. */
    public List<Map<String, Object>> summaryOf(RunId run) {
        return rows("select * from gateway.run_summary where id = ?", List.of(run.value()));
    }

    /** Its lines on the leaderboards. */
    public List<Map<String, Object>> rankingsOf(RunId run) {
        return rows("select * from gateway.ranking where run = ?", List.of(run.value()));
    }

    /** Whether its owner has taken it off them. */
    public boolean isWithdrawn(RunId run) {
        return !rows("select run from gateway.withdrawal where run = ?", List.of(run.value()))
                .isEmpty();
    }

    /** The scores on a board whose count, from which ranks are summed, is not that of the board's lines. */
    public List<Map<String, Object>> miscountedScores() {
        return rows("""
                select board, -deficit as score, coalesce(runs, 0) as counted, coalesce(lines, 0) as lines, run
                from gateway.score_count full join (
                    select board, deficit, count(*) as lines, min(run::text) as run from gateway.ranking group by 1, 2
                ) as ranked using (board, deficit)
                where coalesce(runs, 0) <> coalesce(lines, 0) order by 1, 2""", List.of());
    }

    /** Null columns are left out. */
    private List<Map<String, Object>> rows(String sql, List<UUID> parameters) {
        List<Map<String, Object>> rows = new ArrayList<>();
        query(sql, parameters, row -> {
            Map<String, Object> columns = new HashMap<>();
            for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                Object value = row.getObject(column);
                if (value != null) {
                    columns.put(
                            row.getMetaData().getColumnLabel(column),
                            value instanceof Timestamp time ? time.toInstant() : value);
                }
            }
            rows.add(columns);
        });
        return rows;
    }

    private static String union(UnaryOperator<String> select) {
        return SCHEMAS.stream().map(select).collect(Collectors.joining(" union all "));
    }

    private void query(String sql, List<UUID> parameters, RowReader each) {
        try (PreparedStatement statement = database.prepareStatement(sql)) {
            for (int index = 0; index < parameters.size(); index++) {
                statement.setObject(index + 1, parameters.get(index));
            }
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    each.read(rows);
                }
            }
        } catch (SQLException failure) {
            throw unavailable(failure);
        }
    }

    static Unavailable unavailable(SQLException failure) {
        return new Unavailable("PostgreSQL: " + failure.getMessage(), failure);
    }

    @Override
    public void close() {
        try {
            database.close();
        } catch (SQLException failure) {
            throw unavailable(failure);
        }
    }
}
