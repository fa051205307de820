package echoes.operations;

import echoes.eventsourcing.JournalRows;
import echoes.stack.StackFailure;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Makes the gateway's history equal to the journals, and then has the gateway fold its projections afresh. */
public final class Rebuild {
    /** @param repaired the events that the history lacked, had wrong, or should not have had */
    public record Result(long runs, long repaired) {}

    private static final int SLICES = 256;
    private static final int LANES = 2;
    private static final int MOST_TRIES = 10;
    private static final String DEADLOCK = "40P01";
    private static final String IN_RUNS = "run_id = any (?::uuid[])";
    private static final String SAME = "(" + JournalRows.COLUMNS.replaceAll("\\w+", "kept.$0")
            + ") is not distinct from (" + JournalRows.COLUMNS.replaceAll("\\w+", "written.$0") + ")";
    private static final String MATCH = "kept.run_id = written.run_id and kept.seq = written.seq";

    private static final String DIFFERING = """
            select distinct coalesce(kept.run_id, written.run_id)
            from (select * from gateway.journal where run_id between ?::uuid and ?::uuid) kept
            full join (select * from %s written where run_id between ?::uuid and ?::uuid) written on %s
            where not (%s)""".formatted(MergedJournals.WRITTEN, MATCH, SAME);

    /** An event is committed to its writer's journal before the history can have it, so one snapshot never mistakes a new one. */
    private static final String REMOVE =
            "delete from gateway.journal kept where " + IN_RUNS + " and not exists (select from "
                    + MergedJournals.WRITTEN + " written where " + IN_RUNS + " and " + MATCH + " and " + SAME + ")";

    private static final String ADD =
            "insert into gateway.journal (" + JournalRows.COLUMNS + ") select * from " + MergedJournals.WRITTEN
                    + " written where " + IN_RUNS + " and not exists (select from gateway.journal kept where "
                    + IN_RUNS + " and " + MATCH
                    + ") on conflict do nothing";

    private Rebuild() {}

    public static Result run(Installation installation) throws SQLException, InterruptedException {
        installation.lock();
        long repaired = repairHistory(installation);
        installation.sql.inTransaction(() -> {
            installation.sql.update("delete from gateway.rebuild");
            installation.sql.update("insert into gateway.rebuild default values");
        });
        try (Reporter.Bar bar = installation.reporter.bar(
                "runs", installation.sql.number("select count(*) from gateway.journal where seq = 1"))) {
            long shown = 0;
            for (boolean finished = false; !finished; ) {
                long before = shown;
                Polling.until(
                        Duration.ofMinutes(2),
                        "no gateway has taken up the rebuild",
                        () -> installation.sql.number(
                                        "select count(*) from gateway.rebuild where finished or runs > ?", before)
                                > 0);
                finished = installation.sql.number("select finished::int from gateway.rebuild") > 0;
                shown = installation.sql.number("select runs from gateway.rebuild");
                bar.add(shown - before);
            }
            List<String> rejected =
                    installation.sql.list(row -> row.getString(1), "select unnest(rejected) from gateway.rebuild");
            if (!rejected.isEmpty()) {
                throw new StackFailure("the other runs are rebuilt, but PostgreSQL rejected the lines of "
                        + String.join(", ", rejected) + "; the gateway's log says why");
            }
            return new Result(shown, repaired);
        }
    }

    /** In lanes, so that one compares while another waits for the disk. */
    private static long repairHistory(Installation installation) throws SQLException, InterruptedException {
        AtomicInteger next = new AtomicInteger();
        try (Reporter.Bar bar = installation.reporter.bar("slices of history", SLICES);
                ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            Callable<Long> lane = () -> repairSlices(installation, next, bar);
            long repaired = 0;
            for (Future<Long> done : threads.invokeAll(Collections.nCopies(LANES, lane))) {
                repaired += done.get();
            }
            return repaired;
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof SQLException refused) {
                throw refused;
            }
            throw new IllegalStateException(failure.getCause());
        }
    }

    private static long repairSlices(Installation installation, AtomicInteger next, Reporter.Bar bar)
            throws SQLException {
        long repaired = 0;
        try (Connection connection = installation.anotherConnection()) {
            SqlSession sql = new SqlSession(connection);
            // A slice is then compared in memory, and starts no processes of its own.
            sql.update("set work_mem = '64MB'");
            sql.update("set max_parallel_workers_per_gather = 0");
            for (int slice = next.getAndIncrement(); slice < SLICES; slice = next.getAndIncrement()) {
                String first = "%02x".formatted(slice) + "0".repeat(30);
                String last = "%02x".formatted(slice) + "f".repeat(30);
                List<String> runs = sql.list(row -> row.getString(1), DIFFERING, first, last, first, last);
                repaired += runs.isEmpty() ? 0 : repair(sql, runs);
                synchronized (bar) {
                    bar.add(1);
                }
            }
        }
        return repaired;
    }

    /** The projector may be storing the same events in another order, and then one of the two must give way. */
    private static long repair(SqlSession sql, List<String> runs) throws SQLException {
        AtomicLong repaired = new AtomicLong();
        for (int tries = 1; ; tries++) {
            try {
                sql.inTransaction(() -> {
                    long removed = sql.update(REMOVE, runs, runs);
                    repaired.set(Math.max(removed, sql.update(ADD, runs, runs)));
                });
                return repaired.get();
            } catch (SQLException failure) {
                if (!DEADLOCK.equals(failure.getSQLState()) || tries == MOST_TRIES) {
                    throw failure;
                }
            }
        }
    }
}
