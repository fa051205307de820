package echoes.eventsourcing.postgres;

import static echoes.eventsourcing.postgres.JournalRows.runsOf;
import static echoes.eventsourcing.postgres.JournalRows.seqsOf;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import echoes.eventsourcing.Decision;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.EventSlice;
import echoes.eventsourcing.Journal;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** The {@code journal} table. A batch of any size is one statement. */
public final class PostgresJournal implements Journal {
    private static final String UNIQUE_VIOLATION = "23505";
    private static final String SELECT = "select " + JournalRows.COLUMNS + " from journal ";

    // This avoids COPY, since a replica that froze in the middle of one would keep its keys locked against its
    // successor.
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
    private static final String RECENT = """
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
        return grouped(EventEnvelope::run, LOAD, runs);
    }

    /** One run's events after a seq. */
    public List<EventEnvelope> loadAfter(Position known) {
        return events(SELECT + "where run_id = ? and seq > ?", known.run().value(), known.seq());
    }

    /** As {@link #load}, with one service's events left empty. */
    public Map<RunId, List<EventEnvelope>> loadWithoutBodiesFrom(String source, Collection<RunId> runs) {
        return grouped(EventEnvelope::run, LOAD_SOME_BODIES, source, runs);
    }

    @Override
    public Map<RunId, EventSlice> after(Collection<Position> positions) {
        List<Position> known = List.copyOf(positions);
        Map<RunId, List<EventSlice.Part>> parts = database
                .list(
                        row -> Map.entry(known.get(row.getInt(1) - 1).run(), part(row)),
                        AFTER,
                        runsOf(known),
                        seqsOf(known))
                .stream()
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toCollection(ArrayList::new))));
        if (parts.isEmpty()) {
            return Map.of();
        }
        List<Position> ends = new ArrayList<>();
        parts.forEach((run, events) -> {
            events.sort(Comparator.comparingInt(EventSlice.Part::seq));
            ends.add(new Position(run, events.getLast().seq()));
        });
        return events(AT, runsOf(ends), seqsOf(ends)).stream()
                .collect(toMap(
                        EventEnvelope::run, last -> new EventSlice(requireNonNull(parts.get(last.run())), last)));
    }

    private static EventSlice.Part part(ResultSet row) throws SQLException {
        Instant time = row.getObject(5, OffsetDateTime.class).toInstant();
        return new EventSlice.Part(row.getInt(2), row.getString(3), row.getInt(4), time, row.getBytes(6));
    }

    /** Returns up to 1,000 runs that were written to in the last five minutes, the latest first. */
    public List<RunId> recentlyWritten() {
        return database.ids(RECENT).stream().map(RunId::new).toList();
    }

    /** The ids of the runs that follow one, in order, up to the run in which that many events are reached. */
    public List<RunId> runsAfter(UUID after, int events) {
        return database.ids(RUNS_AFTER, after, events).stream().map(RunId::new).toList();
    }

    /** Those of the runs that have an event after their position. */
    public List<RunId> runsPast(Collection<Position> positions) {
        return database.list(JournalRows::run, PAST, runsOf(positions), seqsOf(positions));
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
        return grouped(EventEnvelope::run, FIRST_AND_LAST, runs, first, last);
    }

    @Override
    public Map<Position, List<EventEnvelope>> decisionsAfter(Collection<Position> causes) {
        Function<EventEnvelope, Position> causeOf = event -> new Position(event.run(), event.cause());
        return grouped(causeOf, DECISIONS, runsOf(causes), seqsOf(causes), Decision.MAX_EVENTS);
    }

    @Override
    public boolean append(List<EventEnvelope> events) {
        return database.run(APPEND, statement -> {
            try {
                Sql.bind(statement, JournalRows.columnsOf(events)).executeUpdate();
                return true;
            } catch (SQLException failure) {
                if (UNIQUE_VIOLATION.equals(failure.getSQLState())) {
                    return false;
                }
                throw failure;
            }
        });
    }

    /** Stores events that are decided already, skipping those it has. A decider must use {@link #append}, which is all or none. */
    public void storeCopies(List<EventEnvelope> events) {
        database.update(APPEND + " on conflict do nothing", JournalRows.columnsOf(events));
    }

    private <K> Map<K, List<EventEnvelope>> grouped(Function<EventEnvelope, K> key, String query, Object... values) {
        return events(query, values).stream().collect(groupingBy(key));
    }

    /** Sorts by seq in Java, since PostgreSQL would sort whole rows, on disk if there are many. */
    private List<EventEnvelope> events(String query, Object... values) {
        return database.list(JournalRows::read, query, values).stream()
                .sorted(Comparator.comparingInt(EventEnvelope::seq))
                .toList();
    }
}
