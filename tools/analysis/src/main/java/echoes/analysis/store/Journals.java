package echoes.analysis.store;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Services;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.JournalRows;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the services' journals and the gateway's history, which is a journal of every event. */
public final class Journals implements AutoCloseable {
    public static final String HISTORY = "gateway";
    public static final List<String> SCHEMAS =
            Stream.concat(Stream.of(HISTORY), Services.DECIDING.stream()).toList();

    /** A line of the gateway's list of runs. */
    public record Summary(
            UUID player,
            Instant startedAt,
            @Nullable String ending,
            @Nullable Integer score) {}

    private interface RowReader {
        void read(ResultSet row) throws SQLException;
    }

    private final Connection database;

    public Journals(Connection database) {
        this.database = database;
    }

    /** The last seq of each run, but for what a service has only just stored and may not have published. */
    public Map<RunId, Integer> heads() {
        String settled = union(schema -> "select run_id, seq from " + schema + ".journal"
                + (schema.equals(HISTORY) ? "" : " where time < now() - interval '1 minute'"));
        Map<RunId, Integer> heads = new HashMap<>();
        query(
                "select run_id, max(seq) from (" + settled
                        + " union all select id, 1 from gateway.run_summary) as seen group by run_id",
                List.of(),
                row -> heads.put(new RunId(row.getObject(1, UUID.class)), row.getInt(2)));
        return heads;
    }

    /** By schema, each in seq order. */
    public Map<String, List<Envelope>> eventsOf(RunId run) {
        Map<String, List<Envelope>> journals = new LinkedHashMap<>();
        SCHEMAS.forEach(schema -> journals.put(schema, new ArrayList<>()));
        query(
                union(schema -> "select " + JournalRows.COLUMNS + ", '" + schema + "' from " + schema
                                + ".journal where run_id = ?")
                        + " order by seq",
                Collections.nCopies(SCHEMAS.size(), run.value()),
                row -> requireNonNull(journals.get(row.getString(15))).add(JournalRows.read(row)));
        return journals;
    }

    public Optional<Summary> summaryOf(RunId run) {
        List<Summary> found = new ArrayList<>();
        query(
                "select player, started_at, ending, score from gateway.run_summary where id = ?",
                List.of(run.value()),
                row -> found.add(new Summary(
                        row.getObject(1, UUID.class),
                        row.getObject(2, OffsetDateTime.class).toInstant(),
                        row.getString(3),
                        row.getObject(4, Integer.class))));
        return found.stream().findAny();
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
