package echoes.gateway.runs;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.quarkus.SkipOnOutage;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;

/**
 * The end of the event topic: how far this replica has followed it, and the records that the projector may not have stored
 * yet. With those a run loads at once, even while the projector's partitions are changing hands.
 */
@Singleton
public final class TopicTail {
    private static final long MOST_BYTES = 64 << 20;
    private static final int BYTES_BESIDES_VALUE = 2000;

    private static final class PartitionTail {
        final Deque<ConsumerRecord<byte[], byte[]>> held = new ArrayDeque<>();
        long bytes;

        /** Offsets: the first that is held, the first that may not be stored, and the first that is not folded. */
        long from;

        long stored;
        long reached;

        void dropFirst() {
            ConsumerRecord<byte[], byte[]> dropped = held.removeFirst();
            bytes -= sizeOf(dropped);
            from = dropped.offset() + 1;
        }
    }

    private final Offsets offsets;
    private final Map<TopicPartition, PartitionTail> tails = new HashMap<>();

    TopicTail(Offsets offsets) {
        this.offsets = offsets;
        offsets.partitions().forEach(partition -> tails.put(partition, new PartitionTail()));
    }

    @Scheduled(every = "1s", concurrentExecution = SKIP)
    @SkipOnOutage
    void trim() {
        if (holdsAny()) {
            dropStored(offsets.projected());
        }
    }

    /** Returns once every event of the run that is published now has been folded. */
    public void catchUp(RunId run) {
        TopicPartition partition = offsets.partitionOf(run);
        awaitFolded(tailOf(partition), offsets.endOf(partition));
    }

    /** Returns the run's held records. Any other that was published before the call is in PostgreSQL by then. */
    public List<ConsumerRecord<byte[], byte[]>> unstored(RunId run) {
        catchUp(run);
        TopicPartition partition = offsets.partitionOf(run);
        PartitionTail tail = tailOf(partition);
        byte[] key = run.toString().getBytes(UTF_8);
        List<ConsumerRecord<byte[], byte[]>> records;
        Map<TopicPartition, Long> goal;
        synchronized (this) {
            records = tail.held.stream()
                    .filter(record -> Arrays.equals(key, record.key()))
                    .toList();
            goal = tail.stored < tail.from ? Map.of(partition, tail.from) : Map.of();
        }
        offsets.awaitProjector(goal);
        return records;
    }

    synchronized void beginAt(Map<TopicPartition, Long> ends) {
        tails.forEach((partition, tail) -> {
            tail.from = requireNonNull(ends.get(partition));
            tail.reached = tail.from;
        });
    }

    /** Called before the records are folded, so that a run that is loaded meanwhile finds them here or is fed them. */
    synchronized void hold(ConsumerRecords<byte[], byte[]> records) {
        tails.forEach((partition, tail) -> {
            for (ConsumerRecord<byte[], byte[]> record : records.records(partition)) {
                tail.held.add(record);
                tail.bytes += sizeOf(record);
            }
            while (tail.bytes > MOST_BYTES / tails.size()) {
                tail.dropFirst();
            }
        });
    }

    synchronized void folded(ConsumerRecords<byte[], byte[]> records) {
        records.nextOffsets().forEach((partition, next) -> {
            PartitionTail tail = tails.get(partition);
            if (tail != null) {
                tail.reached = next.offset();
            }
        });
        notifyAll();
    }

    private synchronized void awaitFolded(PartitionTail tail, long end) {
        long deadline = System.nanoTime() + Offsets.TIMEOUT.toNanos();
        while (tail.reached < end) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                throw new Unavailable("This gateway is behind the event log", null);
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                throw new Unavailable("This gateway is stopping", stopping);
            }
        }
    }

    private synchronized boolean holdsAny() {
        return tails.values().stream().anyMatch(tail -> !tail.held.isEmpty() || tail.stored < tail.from);
    }

    private synchronized void dropStored(Map<TopicPartition, Long> projected) {
        tails.forEach((partition, tail) -> {
            tail.stored = projected.getOrDefault(partition, 0L);
            while (!tail.held.isEmpty() && tail.held.getFirst().offset() < tail.stored) {
                tail.dropFirst();
            }
        });
    }

    private PartitionTail tailOf(TopicPartition partition) {
        return requireNonNull(tails.get(partition));
    }

    private static int sizeOf(ConsumerRecord<byte[], byte[]> record) {
        return BYTES_BESIDES_VALUE + record.serializedValueSize();
    }
}
