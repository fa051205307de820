package echoes.operations;

import echoes.contracts.Services;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.stack.LocalStack;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.TopicPartition;

/** Makes Kafka whole again from the journals, while the services are halted. It is safe to run twice. */
public record Republish(Installation installation, int partitionsIfNone) {
    /** A change to the database, made while nothing else writes to it. */
    interface Change {
        void make() throws SQLException;
    }

    /** Writes what is missing into the topics that exist. Returns the number of events published. */
    public long run() throws SQLException, InterruptedException {
        return replacing(List.of(), () -> {});
    }

    /** For a database that has gone back in time, whose future Kafka must forget. */
    public long intoNewTopics() throws SQLException, InterruptedException {
        return replacing(Topics.ALL, () -> {});
    }

    /** The one way to change the number of partitions. */
    public long intoNewTopics(int partitions) throws SQLException, InterruptedException {
        return replacing(Topics.ALL, OptionalInt.of(partitions), () -> {});
    }

    long replacing(List<String> topics, Change change) throws SQLException, InterruptedException {
        return replacing(topics, OptionalInt.empty(), change);
    }

    /** The topics go before the change, so that wherever this is cut short, {@link #run} can finish it. */
    private long replacing(List<String> topics, OptionalInt wanted, Change change)
            throws SQLException, InterruptedException {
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
            change.make();
            long published = fill(new ConsumerGroups(admin), partitions);
            maintenance.resume();
            return published;
        }
    }

    private long fill(ConsumerGroups groups, int partitions) throws SQLException, InterruptedException {
        MissingEvents shortfall = MissingEvents.of(installation);
        if (!shortfall.ahead().isEmpty()) {
            throw new KafkaIsAhead(shortfall.ahead());
        }
        List<TopicPartition> events = partitionsOf(Topics.EVENTS, partitions);
        lowerOffsets(
                groups,
                Stream.concat(events.stream(), partitionsOf(Topics.COMMANDS, partitions).stream())
                        .toList());
        MergedJournals journals = new MergedJournals(installation);
        try (Producer<byte[], byte[]> producer = installation.kafka.producer();
                Reporter.Bar bar = installation.reporter.bar("events", shortfall.events())) {
            KafkaLog log = new KafkaLog(producer);
            publishGameData(log);
            long known = journals.publish(shortfall.known(), log, bar);
            if (known > 0) {
                // A service takes an old handover for a repeat and publishes its answer again, so it skips these.
                Map<TopicPartition, Long> ends = groups.ends(events);
                Services.DECIDING.forEach(service -> groups.move(service, ends));
            }
            return known + journals.publish(shortfall.awaited(), log, bar);
        }
    }

    /** An offset past the log's end would skip what is written next. */
    private static void lowerOffsets(ConsumerGroups groups, List<TopicPartition> partitions)
            throws SQLException, InterruptedException {
        Polling.until(Duration.ofMinutes(1), "the consumers' offsets could not be set", () -> {
            Map<TopicPartition, Long> ends = groups.ends(partitions);
            for (String service : LocalStack.SERVICES) {
                Map<TopicPartition, Long> committed = groups.committed(service);
                Map<TopicPartition, Long> lowered = new HashMap<>(ends);
                lowered.entrySet().removeIf(end -> committed.getOrDefault(end.getKey(), 0L) <= end.getValue());
                groups.move(service, lowered);
            }
            return true;
        });
    }

    private void publishGameData(KafkaLog log) throws SQLException {
        log.send(installation.sql.list(
                row -> BundleTopic.record(row.getBytes(1)),
                "select bundle from player.gamedata where hash <> all (?)",
                new BundleTopic(installation.kafka).all().keySet()));
    }

    private static List<TopicPartition> partitionsOf(String topic, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new TopicPartition(topic, i))
                .toList();
    }

    /** Play would fork those runs, since their next seqs are taken. */
    static final class KafkaIsAhead extends IllegalArgumentException {
        KafkaIsAhead(List<UUID> runs) {
            super("Kafka has events that the journals lack, in " + runs.size() + " runs such as " + runs.getFirst()
                    + "; to keep the journals' version, run republish --new-topics");
        }
    }
}
