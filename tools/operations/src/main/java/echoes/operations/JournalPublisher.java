package echoes.operations;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.MergedJournals.Span;
import echoes.tools.ProgressListener;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Gatherers;

/** Publishes stored events again. */
record JournalPublisher(MergedJournals journals, KafkaLog log, ProgressListener progress) {
    private static final int RUNS_AT_ONCE = 50;
    private static final String NOT_TAKEN = "Kafka did not take the events";

    /** Publishes each run's events in order, and returns how many there were. */
    long publish(List<Span> spans) {
        long published = 0;
        // One part goes to Kafka while the next is read.
        CompletableFuture<?> sending = CompletableFuture.completedFuture(true);
        for (List<Span> some :
                spans.stream().gather(Gatherers.windowFixed(RUNS_AT_ONCE)).toList()) {
            List<EventEnvelope> events = journals.read(some);
            Unavailable.await(sending, NOT_TAKEN);
            sending = CompletableFuture.runAsync(() -> log.publish(events));
            progress.advance(events.size());
            published += events.size();
        }
        Unavailable.await(sending, NOT_TAKEN);
        return published;
    }
}
