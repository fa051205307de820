package echoes.analysis.stream;

import echoes.analysis.Plural;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.eventsourcing.kafka.TopicScan;
import echoes.eventsourcing.kafka.Topics;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** Waits for the services to take in what the stream holds now. */
public final class ConsumerLag {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final Duration PAUSE = Duration.ofMillis(200);

    private ConsumerLag() {}

    public static void awaitCaughtUp(Cluster kafka, ProgressListener progress) throws InterruptedException {
        awaitCaughtUp(kafka, StackConnection.SERVICES, progress);
    }

    /** Waits for as long as they make progress. */
    public static void awaitCaughtUp(Cluster kafka, List<String> services, ProgressListener progress)
            throws InterruptedException {
        try (Admin admin = kafka.admin();
                KafkaConsumer<byte[], byte[]> reader = kafka.reader()) {
            Map<TopicPartition, Long> ends = reader.endOffsets(TopicScan.partitionsOf(reader, Topics.EVENTS));
            for (String service : services) {
                long lag = lag(admin, service, ends);
                progress.begin("records taken in by " + service, lag);
                Instant movedAt = Instant.now();
                while (lag > 0) {
                    Thread.sleep(PAUSE);
                    long left = lag(admin, service, ends);
                    if (left < lag) {
                        progress.advance(lag - left);
                        movedAt = Instant.now();
                    } else if (Instant.now().isAfter(movedAt.plus(TIMEOUT))) {
                        throw new Unavailable(
                                service + " is " + Plural.of(left, "record") + " behind the stream, and not reading it",
                                null);
                    }
                    lag = left;
                }
            }
        }
    }

    private static long lag(Admin admin, String service, Map<TopicPartition, Long> ends) {
        Map<TopicPartition, Long> committed = new ConsumerGroups(admin).committed(service);
        return ends.entrySet().stream()
                .mapToLong(end -> Math.max(0, end.getValue() - committed.getOrDefault(end.getKey(), 0L)))
                .sum();
    }
}
