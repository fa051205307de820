package echoes.gateway.live;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.Wire;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.jboss.logging.Logger;

/** Follows every partition from the moment this replica starts, and feeds the runs that it is serving. */
@Singleton
public final class Follower {
    private static final Logger LOG = Logger.getLogger(Follower.class);

    private final KafkaConsumer<byte[], byte[]> reader;
    private final Offsets offsets;
    private final LiveRuns runs;
    private final Notices notices;

    /** For each partition, the offset of the first record that has not been folded. Guarded by itself. */
    private final Map<TopicPartition, Long> reached = new HashMap<>();

    Follower(Cluster cluster, Offsets offsets, LiveRuns runs, Notices notices) {
        this.reader = cluster.reader();
        this.offsets = offsets;
        this.runs = runs;
        this.notices = notices;
    }

    /** Returns once every event of the run that is published now has been folded. */
    public void catchUp(RunId run) {
        TopicPartition partition = offsets.partitionOf(run);
        long end = offsets.endOf(partition);
        long deadline = System.nanoTime() + Offsets.PATIENCE.toNanos();
        synchronized (reached) {
            while (reached.getOrDefault(partition, 0L) < end) {
                long left = deadline - System.nanoTime();
                if (left <= 0) {
                    throw new Unavailable("This gateway is behind the event log", null);
                }
                try {
                    TimeUnit.NANOSECONDS.timedWait(reached, left);
                } catch (InterruptedException stopping) {
                    Thread.currentThread().interrupt();
                    throw new Unavailable("This gateway is stopping", stopping);
                }
            }
        }
    }

    void start(@Observes StartupEvent event) {
        List<TopicPartition> partitions = new ArrayList<>(offsets.partitions());
        reader.partitionsFor(Topics.NOTICES)
                .forEach(info -> partitions.add(new TopicPartition(info.topic(), info.partition())));
        reader.assign(partitions);
        Map<TopicPartition, Long> ends = reader.endOffsets(partitions);
        ends.forEach(reader::seek);
        advance(ends);
        Thread.ofPlatform().name("follower").daemon().start(this::follow);
    }

    void stop(@Observes ShutdownEvent event) {
        reader.wakeup();
    }

    private void follow() {
        try (reader) {
            while (true) {
                ConsumerRecords<byte[], byte[]> records = reader.poll(Duration.ofSeconds(1));
                records.forEach(this::take);
                Map<TopicPartition, Long> next = new HashMap<>();
                records.nextOffsets().forEach((partition, offset) -> next.put(partition, offset.offset()));
                advance(next);
            }
        } catch (WakeupException stopping) {
            LOG.debug("Stopped following");
        } catch (RuntimeException | Error failure) {
            // What this replica has in memory can no longer be trusted, and a new start has none of it.
            LOG.error("Cannot follow the event log", failure);
            Quarkus.asyncExit(1);
        }
    }

    private void take(ConsumerRecord<byte[], byte[]> record) {
        try {
            if (record.topic().equals(Topics.NOTICES)) {
                notices.hear(record);
            } else {
                feed(RunId.parse(Wire.keyOf(record)), record);
            }
        } catch (RuntimeException unreadable) {
            LOG.warnf(
                    "Passed over %s-%d at offset %d: %s",
                    record.topic(), record.partition(), record.offset(), unreadable);
        }
    }

    private void feed(RunId id, ConsumerRecord<byte[], byte[]> record) {
        LiveRun run = runs.served(id);
        if (run != null) {
            run.add(Wire.readEvent(record));
        }
    }

    private void advance(Map<TopicPartition, Long> positions) {
        synchronized (reached) {
            reached.putAll(positions);
            reached.notifyAll();
        }
    }
}
