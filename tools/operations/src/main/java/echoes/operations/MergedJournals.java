package echoes.operations;

import static java.util.stream.Collectors.joining;

import echoes.contracts.Services;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.JournalRows;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.KafkaLog;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Gatherers;

/** The services' journals, merged. An event's record is the row in the journal of the service that wrote it. */
record MergedJournals(Installation installation) {
    /** A run's events after one seq, up to and including another. */
    record Span(UUID run, int after, int upTo) {}

    /** @param everywhere how far every service that folds the run's events has them all */
    record Extent(UUID run, int everywhere, int last) {}

    static final String WRITTEN = SqlSession.over(
            Services.DECIDING, "select " + JournalRows.COLUMNS + " from %1$s.journal where source = '%1$s'");

    private static final int RUNS_AT_ONCE = 50;
    private static final String NOT_TAKEN = "Kafka did not take the events";

    /** An event's links name the last one that each service folds, and a service takes none out of order. */
    private static final String HAS_ITS_LAST = """
            exists (select from %1$s.journal where run_id = run.id and seq = case
                when '%1$s' = any (string_to_array(ending.folded_by, ',')) then ending.seq
                else substring(ending.previous from '%1$s=([0-9]+)')::int end)""";

    /** The finished runs that every service has whole. They are most of a store, and need no counting. */
    private static final String SETTLED = """
            select run.id, ending.seq from gateway.run_summary run,
                lateral (select * from gateway.journal where run_id = run.id order by seq desc limit 1) ending
            where run.ending is not null and ending.next = 'nobody' and %s""".formatted(
                    Services.DECIDING.stream().map(HAS_ITS_LAST::formatted).collect(joining(" and ")));

    /** The gateway, which stores everything, is the one holder that an event does not name. */
    private static final String EXTENTS = """
            with settled as materialized (%s)
            select id, seq, seq from settled
            union all
            select id, everywhere, last from (select * from %s runs except select id from settled) unsettled (id),
                lateral (select min(seq) filter (where holders < wanted) - 1 everywhere, max(seq) last
                         from (select seq, count(*) holders, max(readers) + 1 wanted from %s copies where run_id = id
                               group by seq having bool_or(own)) events) extent
            where last is not null""".formatted(
                    SETTLED,
                    SqlSession.overAllServices("select run_id from %1$s.journal where seq = 1"),
                    SqlSession.overAllServices(
                            "select run_id, seq, source = '%1$s' own, cardinality(string_to_array(folded_by, ',')) readers from %1$s.journal"));

    private static final String SPANS = """
            select events.* from unnest(?::uuid[], ?::int[], ?::int[]) as span (run, after, up_to),
            lateral (select * from %s written where run_id = run and seq > after and seq <= up_to order by seq) events
            order by run_id, seq""".formatted(WRITTEN);

    List<Extent> extents() throws SQLException {
        return installation.sql.list(
                row -> new Extent(
                        row.getObject(1, UUID.class), row.getInt(row.getObject(2) == null ? 3 : 2), row.getInt(3)),
                EXTENTS);
    }

    /** Publishes the events, each run in order, and returns how many there were. */
    long publish(List<Span> spans, KafkaLog log, Reporter.Bar bar) throws SQLException {
        long published = 0;
        // One part goes to Kafka while the next is read.
        CompletableFuture<?> sending = CompletableFuture.completedFuture(true);
        for (List<Span> some : spans.stream()
                .filter(span -> span.after < span.upTo)
                .gather(Gatherers.windowFixed(RUNS_AT_ONCE))
                .toList()) {
            List<EventEnvelope> events = installation.sql.list(
                    JournalRows::read,
                    SPANS,
                    some.stream().map(Span::run).toList(),
                    some.stream().map(Span::after).toList(),
                    some.stream().map(Span::upTo).toList());
            Unavailable.await(sending, NOT_TAKEN);
            sending = CompletableFuture.runAsync(() -> log.publish(events));
            bar.add(events.size());
            published += events.size();
        }
        Unavailable.await(sending, NOT_TAKEN);
        return published;
    }
}
