package echoes.operations;

import echoes.contracts.Services;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.tools.Polling;
import echoes.tools.StackConnection;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.TopicPartition;

/** Makes Kafka whole again from the journals, while the services are halted. It is safe to run twice. */
public record Republish(Installation installation, int partitionsIfNone) {
    /** Writes what is missing into the topics that exist. Returns the number of events published. */
    public long run() throws InterruptedException {
        return replacing(List.of(), () -> {});
    }

    /** For a database that was restored to an earlier time. Kafka must then lose the events that came after it. */
    public long intoNewTopics() throws InterruptedException {
        return replacing(Topics.ALL, () -> {});
    }

    /** The one way to change the number of partitions. */
    public long intoNewTopics(int partitions) throws InterruptedException {
        return replacing(Topics.ALL, OptionalInt.of(partitions), () -> {});
    }

    /** @param change a change to the database, which is made while nothing else writes to it */
    long replacing(List<String> topics, Runnable change) throws InterruptedException {
        return replacing(topics, OptionalInt.empty(), change);
    }

    /** The topics are deleted before the database is changed, so that {@link #run} can finish the work wherever it is cut short. */
    private long replacing(List<String> topics, OptionalInt wanted, Runnable change) throws InterruptedException {
        installation.lock();
        MaintenanceSwitch maintenance = new MaintenanceSwitch(installation);
        try (Admin admin = installation.kafka.admin()) {
            TopicSet topicSet = new TopicSet(admin);
            int partitions = wanted.isPresent()
                    ? wanted.getAsInt()
                    : topicSet.partitions().orElse(partitionsIfNone);
            maintenance.halt(new ConsumerGroups(admin));
            topicSet.replace(topics, partitions);
            Topics.layout(admin).require(partitions);
            change.run();
            long published = fill(new ConsumerGroups(admin), partitions);
            maintenance.resume();
            return published;
        }
    }

    private long fill(ConsumerGroups groups, int partitions) throws InterruptedException {
        MissingEvents missing = MissingEvents.of(installation);
        if (!missing.ahead().isEmpty()) {
            throw new KafkaIsAhead(missing.ahead());
        }
        List<TopicPartition> events = partitionsOf(Topics.EVENTS, partitions);
        lowerOffsets(
                groups,
                Stream.concat(events.stream(), partitionsOf(Topics.COMMANDS, partitions).stream())
                        .toList());
        installation.progress.begin("events", missing.events());
        try (Producer<byte[], byte[]> producer = installation.kafka.producer()) {
            KafkaLog log = new KafkaLog(producer);
            log.send(installation.bundles().missingFrom(new BundleTopic(installation.kafka)));
            JournalPublisher publisher = new JournalPublisher(installation.journals, log, installation.progress);
            long known = publisher.publish(missing.known());
            if (known > 0) {
                // A service takes an old handover for a repeat and publishes its answer again, so it skips these.
                Map<TopicPartition, Long> ends = groups.ends(events);
                Services.DECIDING.forEach(service -> groups.move(service, ends));
            }
            return known + publisher.publish(missing.awaited());
        } finally {
            installation.progress.end();
        }
    }

    /** An offset past the log's end would skip what is written next. */
    private static void lowerOffsets(ConsumerGroups groups, List<TopicPartition> partitions)
            throws InterruptedException {
        Polling.until(Duration.ofMinutes(1), "the consumers' offsets could not be set", () -> {
            Map<TopicPartition, Long> ends = groups.ends(partitions);
            for (String service : StackConnection.SERVICES) {
                Map<TopicPartition, Long> committed = groups.committed(service);
                Map<TopicPartition, Long> lowered = new HashMap<>(ends);
                lowered.entrySet().removeIf(end -> committed.getOrDefault(end.getKey(), 0L) <= end.getValue());
                groups.move(service, lowered);
            }
            return true;
        });
    }

    private static List<TopicPartition> partitionsOf(String topic, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new TopicPartition(topic, i))
                .toList();
    }

    /** Playing on would give those runs two events with one seq, since Kafka already has their next seqs. */
    static final class KafkaIsAhead extends IllegalArgumentException {
        KafkaIsAhead(List<RunId> runs) {
            super("Kafka has events that the journals lack, in " + runs.size() + " runs such as " + runs.getFirst()
                    + "; to keep the journals' version, run republish --new-topics");
        }
    }
}
