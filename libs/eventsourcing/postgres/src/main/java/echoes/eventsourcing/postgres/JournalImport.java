package echoes.eventsourcing.postgres;

import static java.util.stream.Collectors.toSet;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes whole runs into the deciding services' journals. It must be used within one transaction of its session: the events
 * wait in a temporary table, and reach the journals together or not at all.
 */
public final class JournalImport {
    /**
     * @param events how many the journals lacked
     * @param had the last seq of each run that the journals had already
     * @param inDoubt the runs of an earlier import that was stopped, which Kafka may lack though the journals have them
     */
    public record Added(long events, Map<RunId, Integer> had, Set<RunId> inDoubt) {}

    private static final String STAGE = "insert into staged with given (" + JournalRows.COLUMNS + ") as ("
            + JournalRows.GIVEN + ") select *, seq = ? from given";

    private final SqlSession sql;
    private final List<String> writers;
    private final String importing;

    /** @param starter the service that starts runs, whose schema has the {@code importing} table */
    public JournalImport(SqlSession sql, List<String> writers, String starter) {
        this.sql = sql;
        this.writers = writers;
        this.importing = starter + ".importing";
    }

    public void begin() {
        sql.update("create temporary table staged on commit drop as select " + JournalRows.COLUMNS
                + ", true as is_last from " + writers.getFirst() + ".journal with no data");
    }

    public void stage(List<EventEnvelope> run) {
        sql.run(STAGE, insert -> {
            Sql.bind(insert, JournalRows.columnsOf(run));
            insert.setInt(15, run.getLast().seq());
            return insert.executeUpdate();
        });
    }

    /** Moves the staged events into the journals, and notes their runs as unpublished. */
    public Added store() {
        sql.update("analyze staged");
        Set<RunId> inDoubt = lastSeqs(importing + " using (run_id)").stream()
                .map(Position::run)
                .collect(toSet());
        sql.update("insert into " + importing + " select run_id, seq from staged where is_last"
                + " on conflict (run_id) do update set seq = greatest(importing.seq, excluded.seq)");
        Map<RunId, Integer> had = new HashMap<>();
        long added = 0;
        for (String service : writers) {
            requireNoConflict(service);
            lastSeqs("%1$s.journal as had using (run_id, seq) where had.source = '%1$s'".formatted(service))
                    .forEach(last -> had.merge(last.run(), last.seq(), Math::max));
            // If a run stops at a handover, the next writer journals that event itself, along with its decision.
            added += sql.number("""
                    with added as (
                        insert into %1$s.journal (%2$s) select %2$s from staged
                        where '%1$s' = any (string_to_array(folded_by, ',')) and not (is_last and next = '%1$s')
                            and not exists (select from %1$s.journal as had where (had.run_id, had.seq) = (staged.run_id, staged.seq))
                        returning source)
                    select count(*) from added where source = '%1$s'""".formatted(service, JournalRows.COLUMNS));
        }
        return new Added(added, had, inDoubt);
    }

    /** Called after the transaction. It removes the note that {@link #store} made, unless a stopped import had more of the run. */
    public void markPublished(List<Position> heads) {
        sql.update(
                "delete from " + importing
                        + " using unnest(?::uuid[], ?::int[]) as published (run, up_to) where run_id = run and seq <= up_to",
                JournalRows.runsOf(heads),
                JournalRows.seqsOf(heads));
    }

    private List<Position> lastSeqs(String joined) {
        return sql.list(
                JournalRows::position,
                "select run_id, max(staged.seq) from staged join " + joined + " group by run_id");
    }

    /** The query is materialized, or its limit would have PostgreSQL walk the whole journal in the hope of an early conflict. */
    private void requireNoConflict(String service) {
        List<Position> conflicts = sql.list(JournalRows::position, """
                with conflict as materialized (
                    select run_id, seq from staged join %s.journal as had using (run_id, seq)
                    where (had.type, had.time, had.command, had.next, had.body)
                        is distinct from (staged.type, staged.time, staged.command, staged.next, staged.body))
                select * from conflict order by run_id, seq limit 1""".formatted(service));
        if (!conflicts.isEmpty()) {
            throw new IllegalArgumentException(
                    "the stack already has run " + conflicts.getFirst().run() + ", with another event at seq "
                            + conflicts.getFirst().seq());
        }
    }
}
