package echoes.analysis.stream;

import echoes.analysis.Watcher;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Topics;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Follows a stack's stream. */
public final class Tail {
    private static final Duration POLL = Duration.ofMillis(500);

    private Tail() {}

    /**
     * Gives each new event once, for as long as more are wanted. The past is read first, since only it can say whose a
     * run is, and which events a republish repeats. Its events are given too if the selection has a start.
     */
    public static void follow(Stack stack, Selection selection, Watcher watcher, Predicate<List<Row>> wantsMore) {
        InOrder order = new InOrder(Map.of());
        Set<RunId> chosen = new HashSet<>();
        try (KafkaSource source = new KafkaSource(stack, watcher)) {
            boolean wanted = source.read(selection.runs())
                    .map(batch -> selection.filter(order.add(batch), chosen))
                    .allMatch(rows -> selection.since() == null
                            || wantsMore.test(rows.stream()
                                    .filter(row -> !row.isGamedata())
                                    .toList()));
            // A run whose beginning Kafka has deleted is followed from where it is now.
            order.skipGaps();
            watcher.note("Following " + Topics.EVENTS + "; Ctrl-C stops.");
            while (wanted) {
                wanted = wantsMore.test(selection.filter(order.add(source.poll(POLL, selection.runs())), chosen));
            }
        }
    }
}
