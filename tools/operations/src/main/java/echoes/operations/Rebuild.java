package echoes.operations;

import echoes.contracts.Services;
import echoes.eventsourcing.postgres.HistoryRepair;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.projections.Projection;
import echoes.projections.ProjectionAdmin;
import echoes.projections.ProjectionAdmin.Progress;
import echoes.tools.Polling;
import echoes.tools.ToolFailure;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/** Makes the gateway's history equal to the journals, and then has the gateway fold its projections afresh. */
public final class Rebuild {
    /** @param repaired the events that the history lacked, had wrong, or should not have had */
    public record Result(long runs, long repaired) {}

    private static final int LANES = 2;

    private Rebuild() {}

    public static Result run(Installation installation, List<Projection> projections) throws InterruptedException {
        installation.lock();
        long repaired = repairHistory(installation);
        ProjectionAdmin gateways = new ProjectionAdmin(installation.sql, projections);
        gateways.requestRebuild();
        installation.progress.begin(
                "runs", installation.journals.extents(MergedJournals.HISTORY).size());
        Progress shown = new Progress(0, false);
        while (!shown.finished()) {
            Progress before = shown;
            Polling.until(
                    Duration.ofMinutes(2),
                    "no gateway has taken up the rebuild",
                    () -> !gateways.progress().equals(before));
            shown = gateways.progress();
            installation.progress.advance(shown.runs() - before.runs());
        }
        installation.progress.end();
        List<String> rejected = gateways.rejected();
        if (!rejected.isEmpty()) {
            throw new ToolFailure("the other runs are rebuilt, but the gateway rejected the lines of "
                    + String.join(", ", rejected) + "; its log says why");
        }
        return new Result(shown.runs(), repaired);
    }

    /** In lanes, so that one compares while another waits for the disk. */
    private static long repairHistory(Installation installation) {
        AtomicInteger next = new AtomicInteger();
        installation.progress.begin("slices of history", HistoryRepair.SLICES);
        return IntStream.range(0, LANES)
                .boxed()
                .gather(Gatherers.mapConcurrent(LANES, _ -> repairSlices(installation, next)))
                .reduce(0L, Long::sum);
    }

    private static long repairSlices(Installation installation, AtomicInteger next) {
        long repaired = 0;
        try (SqlSession sql = installation.stack.connect()) {
            HistoryRepair history = new HistoryRepair(sql, Services.DECIDING);
            for (int slice = next.getAndIncrement(); slice < HistoryRepair.SLICES; slice = next.getAndIncrement()) {
                repaired += history.repairSlice(slice);
                installation.progress.advance(1);
            }
        }
        return repaired;
    }
}
