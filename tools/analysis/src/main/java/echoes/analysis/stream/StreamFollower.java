package echoes.analysis.stream;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.MergedJournals.Extent;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.projections.RunSummaries;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Follows a stack's stream. */
public final class StreamFollower {
    private static final Duration POLL = Duration.ofMillis(500);

    private static final int PAST_ANY_SEQ = 1 << 30;

    private StreamFollower() {}

    /**
     * Gives each new event once, for as long as more are wanted. Only the past can say whose a run is, and which events a
     * republish repeats. It is read from Kafka if there is no database to sum it up, or if the selection starts in it.
     */
    public static void follow(
            StackConnection stack, Selection selection, ProgressListener progress, Predicate<List<Row>> wantsMore)
            throws InterruptedException {
        Set<RunId> chosen = new HashSet<>();
        try (KafkaSource source = new KafkaSource(stack, progress)) {
            boolean readsPast = stack.database() == null || selection.since() != null;
            InOrder order = new InOrder(readsPast ? Map.of() : listed(stack, selection, chosen, progress));
            boolean wanted = !readsPast
                    || source.read(selection.runs())
                            .map(batch -> selection.filter(order.add(batch), chosen))
                            .allMatch(rows -> selection.since() == null
                                    || wantsMore.test(rows.stream()
                                            .filter(row -> !row.isGamedata())
                                            .toList()));
            // A run whose beginning Kafka has deleted is followed from where it is now.
            order.skipGaps();
            progress.note("Following " + Topics.EVENTS + "; Ctrl-C stops.");
            while (wanted) {
                wanted = wantsMore.test(selection.filter(order.add(source.poll(POLL, selection.runs())), chosen));
            }
        }
    }

    private static Map<RunId, InOrder.Head> listed(
            StackConnection stack, Selection selection, Set<RunId> chosen, ProgressListener progress)
            throws InterruptedException {
        ConsumerLag.awaitCaughtUp(stack.kafka(), List.of(MergedJournals.HISTORY), progress);
        Map<RunId, InOrder.Head> heads = new HashMap<>();
        try (SqlSession sql = stack.connect()) {
            List<RunSummaries.Listed> runs = RunSummaries.list(sql);
            Map<RunId, Extent> stored = StackConnection.journals(sql).extents(MergedJournals.HISTORY);
            runs.forEach(listed -> {
                int seq = listed.ended()
                        ? PAST_ANY_SEQ
                        : stored.getOrDefault(listed.run(), Extent.NONE).last();
                heads.put(listed.run(), new InOrder.Head(seq, 0, 0));
                if (selection.wants(new PlayerId(listed.player()), listed.origin())) {
                    chosen.add(listed.run());
                }
            });
        }
        return heads;
    }
}
