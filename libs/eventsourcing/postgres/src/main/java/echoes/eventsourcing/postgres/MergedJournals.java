package echoes.eventsourcing.postgres;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Every service's journal at once, for a role that may read all the schemas. An event's record is the row in the journal of
 * the service that wrote it. The other journals, and the gateway's history of every event, hold copies.
 *
 * @param writers the deciding services, each of which has a schema of its own name
 */
public record MergedJournals(Sql sql, List<String> writers) {
    /** The schema whose journal has every event. */
    public static final String HISTORY = "gateway";

    /** A run's events after one seq, up to and including another. */
    public record Span(RunId run, int after, int upTo) {
        public static Span after(Position position) {
            return new Span(position.run(), position.seq(), Integer.MAX_VALUE);
        }
    }

    /** How many of a run's events one journal has, and the highest seq among them. */
    public record Extent(int events, int last) {
        public static final Extent NONE = new Extent(0, 0);
    }

    /** Whether the event belongs in that schema's journal. */
    public static boolean belongsIn(String schema, EventEnvelope event) {
        return schema.equals(HISTORY) || event.foldedBy().contains(schema);
    }

    public List<String> schemas() {
        return Stream.concat(Stream.of(HISTORY), writers.stream()).toList();
    }

    /** The run's events in seq order. */
    public List<EventEnvelope> read(RunId run) {
        return read(List.of(Span.after(new Position(run, 0))));
    }

    /** The events of those spans, by run and then by seq. */
    public List<EventEnvelope> read(List<Span> spans) {
        return sql.list(
                JournalRows::read,
                """
                select events.* from unnest(?::uuid[], ?::int[], ?::int[]) as span (run, after, up_to),
                    lateral (select * from %s written where run_id = run and seq > after and seq <= up_to order by seq) events
                order by run_id, seq""".formatted(written()),
                spans.stream().map(Span::run).toList(),
                JournalRows.numbers(spans, Span::after),
                JournalRows.numbers(spans, Span::upTo));
    }

    /** The last event of each of those runs that has any. */
    public List<EventEnvelope> lastEvents(Collection<RunId> runs) {
        return sql.list(JournalRows::read, """
                select last.* from unnest(?::uuid[]) as run,
                    lateral (select * from %s written where run_id = run order by seq desc limit 1) last""".formatted(written()), runs);
    }

    /** What each schema's journal has of the run, in seq order and in one snapshot. */
    public Map<String, List<EventEnvelope>> copies(RunId run) {
        Map<String, List<EventEnvelope>> journals = new LinkedHashMap<>();
        schemas().forEach(schema -> journals.put(schema, new ArrayList<>()));
        String all = Sql.union(schemas(), "select " + JournalRows.COLUMNS + ", '%1$s' holder from %1$s.journal");
        sql.list(
                        row -> Map.entry(row.getString("holder"), JournalRows.read(row)),
                        "select * from " + all + " copies where run_id = ? order by seq",
                        run.value())
                .forEach(copy -> requireNonNull(journals.get(copy.getKey())).add(copy.getValue()));
        return journals;
    }

    /** What one schema's journal has of each run. */
    public Map<RunId, Extent> extents(String schema) {
        return byRun(
                row -> new Extent(row.getInt(2), row.getInt(3)),
                "select run_id, count(*), max(seq) from " + schema + ".journal group by run_id");
    }

    /**
     * The last seq of each run that Kafka should have by now. It leaves out what a service stored within the last minute and
     * the history lacks, since that may not have been published yet.
     *
     * @param only the runs that are wanted, or none for all
     */
    public Map<RunId, Integer> publishedHeads(Set<RunId> only) {
        String heads = "select run_id, max(seq) from (select run_id, seq from " + HISTORY + ".journal union all "
                + Sql.union(writers, "select run_id, seq from %1$s.journal where time < now() - interval '1 minute'")
                + ") seen %s group by run_id";
        return only.isEmpty()
                ? byRun(row -> row.getInt(2), heads.formatted(""))
                : byRun(row -> row.getInt(2), heads.formatted("where run_id = any (?::uuid[])"), only);
    }

    /** Deletes the runs from every journal, along with their parked records. */
    public void delete(Collection<RunId> runs) {
        sql.updateEach(schemas(), "delete from %1$s.journal where run_id = any (?::uuid[])", runs);
        sql.updateEach(schemas(), "delete from %1$s.parked where run_id = any (?::uuid[])", runs);
    }

    /** Changes the body of an event in one journal. Fault tests damage a run in this way, and then mend it. */
    public void replaceBody(String schema, Position event, byte[] body) {
        sql.update(
                "update " + schema + ".journal set body = ? where run_id = ? and seq = ?",
                body,
                event.run().value(),
                event.seq());
    }

    /** A subquery of every event, from its writer's journal. */
    String written() {
        return Sql.union(writers, "select " + JournalRows.COLUMNS + " from %1$s.journal where source = '%1$s'");
    }

    private <T> Map<RunId, T> byRun(Sql.RowMapper<T> value, String query, Object... parameters) {
        return sql.list(row -> Map.entry(JournalRows.run(row), value.read(row)), query, parameters).stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
