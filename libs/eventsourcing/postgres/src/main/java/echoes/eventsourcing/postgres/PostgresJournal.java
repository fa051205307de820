package echoes.eventsourcing.postgres;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import echoes.eventsourcing.Decision;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.EventSlice;
import echoes.eventsourcing.Journal;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** The {@code journal} table. A batch of any size is one statement. */
public final class PostgresJournal implements Journal {
    private static final String UNIQUE_VIOLATION = "23505";
    private static final String SELECT = "select " + JournalRows.COLUMNS + " from journal ";

    // Not COPY: a replica that froze in the middle of one would keep its keys from the replica that takes over.
    private static final String APPEND = "insert into journal (" + JournalRows.COLUMNS + ") " + JournalRows.GIVEN;

    private static final String LOAD = SELECT + "where run_id = any (?::text[]::uuid[])";

    private static final String LOAD_SOME_BODIES =
            LOAD.replaceFirst("\\bbody\\b", "case when source = ? then '' else body end");
    private static final String DECISIONS = SELECT + """
            join unnest(?::text[]::uuid[], ?::int[]) as wanted (run, after)
                on run_id = run and seq > after and seq <= after::bigint + ? and cause = after""";

    private static final String AFTER = """
            select place::int, seq, type, schema_version, time, body
            from unnest(?::text[]::uuid[], ?::int[]) with ordinality as known (run, after, place),
            lateral (select * from journal where run_id = run and seq > after order by seq) as later""";
    private static final String AT =
            SELECT + "join unnest(?::text[]::uuid[], ?::int[]) as wanted (run, at) on run_id = run and seq = at";
    // Rows are only ever added, so the table's last pages have the newest. An index on time would slow every append.
    // The subquery has the first page worked out once; without it PostgreSQL reads the whole table.
    private static final String LATELY = """
            select run_id from journal
            where ctid >= (select format('(%s,0)', greatest(0, pg_relation_size('journal') / 8192 - 512))::tid)
            group by run_id having max(time) > now() - interval '5 minutes' order by max(time) desc limit 1000""";

    private static final String RUNS_AFTER =
            "select distinct run_id from (select run_id from journal where run_id > ? order by run_id limit ?) slice order by run_id";
    private static final String PAST = """
            select run from unnest(?::text[]::uuid[], ?::int[]) as known (run, after)
            where exists (select from journal where run_id = run and seq > after)""";
    private static final String FIRST_AND_LAST = """
            select picked.* from unnest(?::text[]::uuid[]) as listed (run), lateral (
                select one.* from unnest(?::text[]) wanted, lateral (%1$s order by seq limit 1) one
                union all
                select one.* from unnest(?::text[]) wanted, lateral (%1$s order by seq desc limit 1) one) picked
            order by seq""".formatted(SELECT + "where run_id = run and type = wanted");

    private final Sql database;

    public PostgresJournal(Sql database) {
        this.database = database;
    }

    @Override
    public Map<RunId, List<EventEnvelope>> load(Collection<RunId> runs) {
        return database.run(LOAD, statement -> {
            statement.setObject(1, JournalRows.texts(runs, RunId::toString));
            return grouped(statement, EventEnvelope::run);
        });
    }

    /** One run's events after a seq. */
    public List<EventEnvelope> loadAfter(Position known) {
        return database.run(SELECT + "where run_id = ? and seq > ?", statement -> {
                    statement.setObject(1, known.run().value());
                    statement.setInt(2, known.seq());
                    return grouped(statement, EventEnvelope::run);
                })
                .getOrDefault(known.run(), List.of());
    }

    /** As {@link #load}, with one service's events left empty. */
    public Map<RunId, List<EventEnvelope>> loadWithoutBodiesFrom(String source, Collection<RunId> runs) {
        return database.run(LOAD_SOME_BODIES, statement -> {
            statement.setString(1, source);
            statement.setObject(2, JournalRows.texts(runs, RunId::toString));
            return grouped(statement, EventEnvelope::run);
        });
    }

    @Override
    public Map<RunId, EventSlice> after(Collection<Position> positions) {
        List<Position> known = List.copyOf(positions);
        Map<RunId, List<EventSlice.Part>> parts = new HashMap<>();
        database.run(AFTER, statement -> {
            give(statement, known);
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    parts.computeIfAbsent(known.get(rows.getInt(1) - 1).run(), _ -> new ArrayList<>())
                            .add(new EventSlice.Part(
                                    rows.getInt(2),
                                    rows.getString(3),
                                    rows.getInt(4),
                                    rows.getObject(5, OffsetDateTime.class).toInstant(),
                                    rows.getBytes(6)));
                }
            }
            return parts;
        });
        return parts.isEmpty() ? Map.of() : withLastEvents(parts);
    }

    private Map<RunId, EventSlice> withLastEvents(Map<RunId, List<EventSlice.Part>> parts) {
        List<Position> ends = new ArrayList<>();
        parts.forEach((run, events) -> {
            events.sort(Comparator.comparingInt(EventSlice.Part::seq));
            ends.add(new Position(run, events.getLast().seq()));
        });
        Map<RunId, EventSlice> slices = new HashMap<>();
        database.run(AT, statement -> grouped(give(statement, ends), EventEnvelope::run))
                .forEach((run, last) ->
                        slices.put(run, new EventSlice(requireNonNull(parts.get(run)), last.getFirst())));
        return slices;
    }

    /** Some of the runs in play, the latest first. */
    public List<RunId> latelyWritten() {
        return database.ids(LATELY).stream().map(RunId::new).toList();
    }

    /** The ids of the runs that follow one, in order, up to the run in which that many events are reached. */
    public List<RunId> runsAfter(UUID after, int events) {
        return database.ids(RUNS_AFTER, after, events).stream().map(RunId::new).toList();
    }

    /** Those of the runs that have an event after their position. */
    public List<RunId> runsPast(Collection<Position> positions) {
        return database.list(
                JournalRows::run,
                PAST,
                positions.stream().map(Position::run).toList(),
                JournalRows.numbers(positions, Position::seq));
    }

    /** Those of the runs that have at some time waited for a command. */
    public List<RunId> runsThatAwaitedInput(Collection<RunId> runs) {
        String query =
                "select run from unnest(?::text[]::uuid[]) run where exists (select from journal where run_id = run and next = ?)";
        return database.list(JournalRows::run, query, runs, NextWriter.INPUT.holder());
    }

    /** Of each run, the first event of each of some types and the last of each of others, in seq order. */
    public Map<RunId, List<EventEnvelope>> loadFirstAndLast(
            Collection<RunId> runs, List<String> first, List<String> last) {
        return database.list(JournalRows::read, FIRST_AND_LAST, runs, first, last).stream()
                .collect(groupingBy(EventEnvelope::run));
    }

    @Override
    public Map<Position, List<EventEnvelope>> decisionsAfter(Collection<Position> causes) {
        return database.run(DECISIONS, statement -> {
            give(statement, causes).setInt(3, Decision.MAX_EVENTS);
            return grouped(statement, event -> new Position(event.run(), event.cause()));
        });
    }

    @Override
    public boolean append(List<EventEnvelope> events) {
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
    public void storeCopies(List<EventEnvelope> events) {
        database.run(APPEND + " on conflict do nothing", statement -> {
            JournalRows.give(statement, events);
            return statement.executeUpdate();
        });
    }

    private static PreparedStatement give(PreparedStatement statement, Collection<Position> positions)
            throws SQLException {
        statement.setObject(
                1, JournalRows.texts(positions, position -> position.run().toString()));
        statement.setObject(2, JournalRows.numbers(positions, Position::seq));
        return statement;
    }

    /** Sorted here, since PostgreSQL would sort whole rows, on disk if there are many. */
    private static <K> Map<K, List<EventEnvelope>> grouped(PreparedStatement query, Function<EventEnvelope, K> key)
            throws SQLException {
        Map<K, List<EventEnvelope>> groups = new HashMap<>();
        try (ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                EventEnvelope event = JournalRows.read(rows);
                groups.computeIfAbsent(key.apply(event), _ -> new ArrayList<>()).add(event);
            }
        }
        groups.values().forEach(events -> events.sort(Comparator.comparingInt(EventEnvelope::seq)));
        return groups;
    }
}
