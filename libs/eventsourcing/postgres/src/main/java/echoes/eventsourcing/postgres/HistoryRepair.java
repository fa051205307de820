package echoes.eventsourcing.postgres;

import echoes.eventsourcing.Unavailable;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** Makes the gateway's history equal to the writers' journals, while people play. It compares one slice of the run ids at a time. */
public final class HistoryRepair {
    public static final int SLICES = 256;

    private static final int MOST_TRIES = 10;
    private static final String DEADLOCK = "40P01";
    private static final String HISTORY = MergedJournals.HISTORY + ".journal";
    private static final String IN_RUNS = "run_id = any (?::uuid[])";
    private static final String SAME_KEY = "kept.run_id = written.run_id and kept.seq = written.seq";
    private static final String SAME_ROW = "(" + JournalRows.COLUMNS.replaceAll("\\w+", "kept.$0")
            + ") is not distinct from (" + JournalRows.COLUMNS.replaceAll("\\w+", "written.$0") + ")";

    private final SqlSession sql;
    private final String written;

    /** The caller should use the session for nothing else, since this changes its settings. */
    public HistoryRepair(SqlSession sql, List<String> writers) {
        this.sql = sql;
        this.written = new MergedJournals(sql, writers).written();
        // PostgreSQL then compares a slice in memory, and starts no worker processes for it.
        sql.update("set work_mem = '64MB'");
        sql.update("set max_parallel_workers_per_gather = 0");
    }

    /** Returns the number of events that the history lacked, had wrong, or should not have had. */
    public long repairSlice(int slice) {
        String first = "%02x".formatted(slice) + "0".repeat(30);
        String last = "%02x".formatted(slice) + "f".repeat(30);
        List<UUID> differing = sql.ids("""
                select distinct coalesce(kept.run_id, written.run_id)
                from (select * from %s where run_id between ?::uuid and ?::uuid) kept
                    full join (select * from %s written where run_id between ?::uuid and ?::uuid) written on %s
                where not (%s)""".formatted(HISTORY, written, SAME_KEY, SAME_ROW), first, last, first, last);
        return differing.isEmpty() ? 0 : repair(differing);
    }

    /** Retries after a deadlock, which happens when the projector stores the same events in another order. */
    private long repair(List<UUID> runs) {
        AtomicLong repaired = new AtomicLong();
        for (int tries = 1; ; tries++) {
            try {
                sql.inTransaction(() -> repaired.set(Math.max(removeWrong(runs), addMissing(runs))));
                return repaired.get();
            } catch (Unavailable failure) {
                if (tries == MOST_TRIES
                        || !(failure.getCause() instanceof SQLException cause
                                && DEADLOCK.equals(cause.getSQLState()))) {
                    throw failure;
                }
            }
        }
    }

    /** This cannot delete a new event by mistake, since its writer's journal has it before the history can. */
    private long removeWrong(List<UUID> runs) {
        return sql.update(
                "delete from %1$s kept where %2$s and not exists (select from %3$s written where %2$s and %4$s and %5$s)"
                        .formatted(HISTORY, IN_RUNS, written, SAME_KEY, SAME_ROW),
                runs,
                runs);
    }

    private long addMissing(List<UUID> runs) {
        return sql.update("""
                insert into %1$s (%5$s) select * from %3$s written
                where %2$s and not exists (select from %1$s kept where %2$s and %4$s) on conflict do nothing""".formatted(HISTORY, IN_RUNS, written, SAME_KEY, JournalRows.COLUMNS), runs, runs);
    }
}
