package echoes.eventsourcing.kafka;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.Unavailable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** Reads a topic from its beginning to where it ends when the scan starts. */
public final class TopicScan {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private TopicScan() {}

    public static void read(Cluster cluster, String topic, Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
        read(cluster, topic, _ -> true, visitor);
    }

    /** One partition after another, so a visitor's memory of one can go when the next begins. */
    public static void read(
            Cluster cluster,
            String topic,
            Predicate<TopicPartition> wanted,
            Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
        try (KafkaConsumer<byte[], byte[]> reader = cluster.reader()) {
            List<TopicPartition> partitions = partitionsOf(reader, topic);
            Map<TopicPartition, Long> ends = reader.endOffsets(partitions);
            partitions.stream()
                    .filter(wanted)
                    .forEach(partition -> read(reader, partition, requireNonNull(ends.get(partition)), visitor));
        } catch (KafkaException failure) {
            throw new Unavailable("Cannot read " + topic + " from Kafka: " + failure.getMessage(), failure);
        }
    }

    /** In order. Throws {@link Unavailable} if there is no such topic. */
    public static List<TopicPartition> partitionsOf(KafkaConsumer<?, ?> reader, String topic) {
        int count = reader.partitionsFor(topic).size();
        if (count == 0) {
            throw new Unavailable("Kafka has no topic " + topic, null);
        }
        return IntStream.range(0, count)
                .mapToObj(number -> new TopicPartition(topic, number))
                .toList();
    }

    private static void read(
            KafkaConsumer<byte[], byte[]> reader,
            TopicPartition partition,
            long end,
            Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
        reader.assign(List.of(partition));
        reader.seekToBeginning(List.of(partition));
        while (reader.position(partition) < end) {
            ConsumerRecords<byte[], byte[]> records = reader.poll(TIMEOUT);
            if (records.isEmpty() && reader.position(partition) < end) {
                throw new Unavailable("Kafka stopped sending " + partition, null);
            }
            for (ConsumerRecord<byte[], byte[]> record : records) {
                if (record.offset() < end) {
                    visitor.accept(record);
                }
            }
        }
    }
}
