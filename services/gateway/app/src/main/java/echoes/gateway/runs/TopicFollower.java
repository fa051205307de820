package echoes.gateway.runs;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.WireFormat;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.jboss.logging.Logger;

/**
 * Follows every partition of the event topic from the moment this replica starts, and feeds the runs that it is serving.
 * It is no channel, since it must be running during the warm-up and {@link TopicTail} needs its exact positions.
 */
@Singleton
final class TopicFollower {
    private static final Logger LOG = Logger.getLogger(TopicFollower.class);

    private final KafkaConsumer<byte[], byte[]> reader;
    private final Offsets offsets;
    private final TopicTail tail;
    private final LiveRuns runs;

    TopicFollower(Cluster cluster, Offsets offsets, TopicTail tail, LiveRuns runs) {
        this.tail = tail;
        this.reader = cluster.reader();
        this.offsets = offsets;
        this.runs = runs;
    }

    /** Runs before the warm-up, since a run must be fed from the moment that it is loaded. */
    void start(@Observes @Priority(1) StartupEvent event) {
        List<TopicPartition> partitions = offsets.partitions();
        reader.assign(partitions);
        Map<TopicPartition, Long> ends = reader.endOffsets(partitions);
        ends.forEach(reader::seek);
        tail.beginAt(ends);
        Thread.ofPlatform().name("follower").daemon().start(this::follow);
    }

    void stop(@Observes ShutdownEvent event) {
        reader.wakeup();
    }

    private void follow() {
        try (reader) {
            while (true) {
                ConsumerRecords<byte[], byte[]> records = reader.poll(Duration.ofSeconds(1));
                tail.hold(records);
                records.forEach(this::take);
                tail.folded(records);
            }
        } catch (WakeupException stopping) {
            LOG.debug("Stopped following");
        } catch (RuntimeException | Error failure) {
            // The runs in memory would go stale, so the process ends and is started afresh.
            LOG.error("Cannot follow the event log", failure);
            Quarkus.asyncExit(1);
        }
    }

    private void take(ConsumerRecord<byte[], byte[]> record) {
        try {
            feed(RunId.parse(WireFormat.keyOf(record)), record);
        } catch (RuntimeException unreadable) {
            LOG.warnf(
                    "Passed over %s-%d at offset %d: %s",
                    record.topic(), record.partition(), record.offset(), unreadable);
        }
    }

    private void feed(RunId id, ConsumerRecord<byte[], byte[]> record) {
        LiveRun run = runs.served(id);
        if (run != null) {
            EventEnvelope event = WireFormat.readEvent(record);
            run.add(event);
            if (NextWriter.NOBODY.equals(event.next())) {
                runs.evict(id);
            }
        }
    }
}
