package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Decision;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.Journal;
import echoes.eventsourcing.JournalRows;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import jakarta.inject.Singleton;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The {@code journal} table. A batch of any size is one statement, with an array for each column. */
@Singleton
public final class PostgresJournal implements Journal {
    private static final String UNIQUE_VIOLATION = "23505";

    private static final String COLUMNS = JournalRows.COLUMNS;

    private static final String APPEND = "insert into journal (" + COLUMNS + ")" + """
            select r, s, so, ty, sv, rv, to_timestamp(ms / 1000.0), ca, ne, co, fb, pr, tp, bo
            from unnest(?::text[]::uuid[], ?::int[], ?::text[], ?::text[], ?::int[], ?::int[], ?::bigint[], ?::int[], ?::text[],
                        ?::text[], ?::text[], ?::text[], ?::text[], ?::bytea[])
                 as batch (r, s, so, ty, sv, rv, ms, ca, ne, co, fb, pr, tp, bo)""";

    private static final String LOAD =
            "select " + COLUMNS + " from journal where run_id = any (?::text[]::uuid[]) order by run_id, seq";

    private static final String DECISIONS = "select " + COLUMNS + """
             from journal join unnest(?::text[]::uuid[], ?::int[]) as wanted (run, after)
            on run_id = run and seq > after and seq <= after::bigint + ? and cause = after
            order by run_id, seq""";

    private final Database database;

    PostgresJournal(Database database) {
        this.database = database;
    }

    @Override
    public Map<RunId, List<Envelope>> load(Collection<RunId> runs) {
        return database.run(LOAD, statement -> {
            statement.setObject(1, texts(runs, RunId::toString));
            return grouped(statement, Envelope::run);
        });
    }

    @Override
    public Map<Position, List<Envelope>> decisionsAfter(Collection<Position> causes) {
        return database.run(DECISIONS, statement -> {
            statement.setObject(1, texts(causes, cause -> cause.run().toString()));
            statement.setObject(2, numbers(causes, Position::seq));
            statement.setInt(3, Decision.MAX_EVENTS);
            return grouped(statement, event -> new Position(event.run(), event.cause()));
        });
    }

    @Override
    public boolean append(List<Envelope> events) {
        return database.run(APPEND, statement -> {
            try {
                insert(statement, events);
                return true;
            } catch (SQLException failure) {
                if (UNIQUE_VIOLATION.equals(failure.getSQLState())) {
                    return false;
                }
                throw failure;
            }
        });
    }

    /** For copies of events that are already decided. A decider must use {@link #append}, or half a stale decision gets in. */
    public void storeCopies(List<Envelope> events) {
        database.run(APPEND + " on conflict do nothing", statement -> insert(statement, events));
    }

    private static int insert(PreparedStatement statement, List<Envelope> events) throws SQLException {
        statement.setObject(1, texts(events, event -> event.run().toString()));
        statement.setObject(2, numbers(events, Envelope::seq));
        statement.setObject(3, texts(events, Envelope::source));
        statement.setObject(4, texts(events, Envelope::type));
        statement.setObject(5, numbers(events, Envelope::schemaVersion));
        statement.setObject(6, numbers(events, Envelope::rulesVersion));
        statement.setObject(
                7,
                events.stream().mapToLong(event -> event.time().toEpochMilli()).toArray());
        statement.setObject(8, numbers(events, Envelope::cause));
        statement.setObject(
                9,
                texts(
                        events,
                        event -> event.next() == null ? null : event.next().holder()));
        statement.setObject(10, texts(events, Envelope::command));
        statement.setObject(11, texts(events, event -> String.join(",", event.foldedBy())));
        statement.setObject(12, texts(events, event -> event.previous().toString()));
        statement.setObject(13, texts(events, Envelope::traceparent));
        statement.setObject(14, events.stream().map(Envelope::body).toArray(byte[][]::new));
        return statement.executeUpdate();
    }

    private static <K> Map<K, List<Envelope>> grouped(PreparedStatement query, Function<Envelope, K> key)
            throws SQLException {
        Map<K, List<Envelope>> groups = new HashMap<>();
        try (ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                Envelope event = JournalRows.read(rows);
                groups.computeIfAbsent(key.apply(event), _ -> new ArrayList<>()).add(event);
            }
        }
        return groups;
    }

    private static <T> String[] texts(Collection<T> rows, Function<T, @Nullable String> column) {
        return rows.stream().map(column).toArray(String[]::new);
    }

    private static <T> int[] numbers(Collection<T> rows, ToIntFunction<T> column) {
        return rows.stream().mapToInt(column).toArray();
    }
}
