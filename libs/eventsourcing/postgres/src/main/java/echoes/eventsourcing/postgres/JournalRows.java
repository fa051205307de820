package echoes.eventsourcing.postgres;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.PreviousSeqs;
import echoes.eventsourcing.RunId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** An event as a row of a {@code journal} table. */
final class JournalRows {
    static final String COLUMNS = """
            run_id, seq, source, type, schema_version, rules_version, time, cause, next, command, folded_by, previous,
            traceparent, body""";

    /** Selects any number of events from one array for each column. PostgreSQL would spool the arrays in a FROM clause. */
    static final String GIVEN = """
            select unnest(?::text[])::uuid, unnest(?::int[]), unnest(?::text[]), unnest(?::text[]), unnest(?::int[]),
                unnest(?::int[]), to_timestamp(unnest(?::bigint[]) / 1000::float8)::timestamptz(3), unnest(?::int[]),
                unnest(?::text[]), unnest(?::text[]), unnest(?::text[]), unnest(?::text[]), unnest(?::text[]),
                unnest(?::bytea[])""";

    private JournalRows() {}

    /** Returns the parameters of {@link #GIVEN}, with an array for each column. */
    static Object[] columnsOf(List<EventEnvelope> events) {
        return new Object[] {
            texts(events, event -> event.run().toString()),
            numbers(events, EventEnvelope::seq),
            texts(events, EventEnvelope::source),
            texts(events, EventEnvelope::type),
            numbers(events, EventEnvelope::schemaVersion),
            numbers(events, EventEnvelope::rulesVersion),
            events.stream().mapToLong(event -> event.time().toEpochMilli()).toArray(),
            numbers(events, EventEnvelope::cause),
            texts(events, event -> event.next() == null ? null : event.next().holder()),
            texts(events, EventEnvelope::command),
            texts(events, event -> String.join(",", event.foldedBy())),
            texts(events, event -> event.previous().toString()),
            texts(events, EventEnvelope::traceparent),
            events.stream().map(EventEnvelope::body).toArray(byte[][]::new)
        };
    }

    /** The row must begin with {@link #COLUMNS}. */
    static EventEnvelope read(ResultSet row) throws SQLException {
        String next = row.getString(9);
        return new EventEnvelope(
                run(row),
                row.getInt(2),
                row.getString(3),
                row.getString(4),
                row.getInt(5),
                row.getInt(6),
                row.getObject(7, OffsetDateTime.class).toInstant(),
                row.getInt(8),
                next == null ? null : new NextWriter(next),
                row.getString(10),
                List.of(row.getString(11).split(",", -1)),
                PreviousSeqs.parse(row.getString(12)),
                row.getString(13),
                row.getBytes(14));
    }

    /** The row must begin with a run's id. */
    static RunId run(ResultSet row) throws SQLException {
        return new RunId(row.getObject(1, UUID.class));
    }

    /** The row must begin with a run's id and a seq. */
    static Position position(ResultSet row) throws SQLException {
        return new Position(run(row), row.getInt(2));
    }

    static List<RunId> runsOf(Collection<Position> positions) {
        return positions.stream().map(Position::run).toList();
    }

    static int[] seqsOf(Collection<Position> positions) {
        return numbers(positions, Position::seq);
    }

    private static @Nullable String[] texts(
            List<EventEnvelope> events, Function<EventEnvelope, @Nullable String> column) {
        @Nullable String[] texts = new String[events.size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = column.apply(events.get(i));
        }
        return texts;
    }

    static <T> int[] numbers(Collection<T> rows, ToIntFunction<T> column) {
        return rows.stream().mapToInt(column).toArray();
    }
}
