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
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The {@code journal} table. A batch of any size is one statement. */
@Singleton
public final class PostgresJournal implements Journal {
    private static final String UNIQUE_VIOLATION = "23505";
    private static final String SELECT = "select " + JournalRows.COLUMNS + " from journal ";

    // Not COPY: a replica that froze in the middle of one would keep its keys from the replica that takes over.
    private static final String APPEND = "insert into journal (" + JournalRows.COLUMNS + ") " + JournalRows.GIVEN;

    private static final String LOAD = SELECT + "where run_id = any (?::text[]::uuid[])";

    private static final String DECISIONS = SELECT + """
            join unnest(?::text[]::uuid[], ?::int[]) as wanted (run, after)
                on run_id = run and seq > after and seq <= after::bigint + ? and cause = after""";

    private final Database database;

    public PostgresJournal(Database database) {
        this.database = database;
    }

    @Override
    public Map<RunId, List<Envelope>> load(Collection<RunId> runs) {
        return database.run(LOAD, statement -> {
            statement.setObject(1, JournalRows.texts(runs, RunId::toString));
            return grouped(statement, Envelope::run);
        });
    }

    @Override
    public Map<Position, List<Envelope>> decisionsAfter(Collection<Position> causes) {
        return database.run(DECISIONS, statement -> {
            statement.setObject(
                    1, JournalRows.texts(causes, cause -> cause.run().toString()));
            statement.setObject(2, JournalRows.numbers(causes, Position::seq));
            statement.setInt(3, Decision.MAX_EVENTS);
            return grouped(statement, event -> new Position(event.run(), event.cause()));
        });
    }

    @Override
    public boolean append(List<Envelope> events) {
        return database.run(APPEND, statement -> {
            try {
                JournalRows.give(statement, events);
                statement.executeUpdate();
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
        database.run(APPEND + " on conflict do nothing", statement -> {
            JournalRows.give(statement, events);
            return statement.executeUpdate();
        });
    }

    /** Sorted here, since PostgreSQL would sort whole rows, on disk if there are many. */
    private static <K> Map<K, List<Envelope>> grouped(PreparedStatement query, Function<Envelope, K> key)
            throws SQLException {
        Map<K, List<Envelope>> groups = new HashMap<>();
        try (ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                Envelope event = JournalRows.read(rows);
                groups.computeIfAbsent(key.apply(event), _ -> new ArrayList<>()).add(event);
            }
        }
        groups.values().forEach(events -> events.sort(Comparator.comparingInt(Envelope::seq)));
        return groups;
    }
}
