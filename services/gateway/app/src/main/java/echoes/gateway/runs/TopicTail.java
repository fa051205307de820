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

    private static final class Part {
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
    private final Map<TopicPartition, Part> parts = new HashMap<>();

    TopicTail(Offsets offsets) {
        this.offsets = offsets;
        offsets.partitions().forEach(partition -> parts.put(partition, new Part()));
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
        awaitFolded(partOf(partition), offsets.endOf(partition));
    }

    /** Once this returns, each record of the run that was published before the call is among these or is stored. */
    public List<ConsumerRecord<byte[], byte[]>> unstored(RunId run) {
        catchUp(run);
        TopicPartition partition = offsets.partitionOf(run);
        Part part = partOf(partition);
        byte[] key = run.toString().getBytes(UTF_8);
        List<ConsumerRecord<byte[], byte[]>> records;
        Map<TopicPartition, Long> goal;
        synchronized (this) {
            records = part.held.stream()
                    .filter(record -> Arrays.equals(key, record.key()))
                    .toList();
            goal = part.stored < part.from ? Map.of(partition, part.from) : Map.of();
        }
        offsets.awaitProjector(goal);
        return records;
    }

    synchronized void beginAt(Map<TopicPartition, Long> ends) {
        parts.forEach((partition, part) -> {
            part.from = requireNonNull(ends.get(partition));
            part.reached = part.from;
        });
    }

    /** Called before the records are folded, so that a run that is loaded meanwhile finds them here or is fed them. */
    synchronized void hold(ConsumerRecords<byte[], byte[]> records) {
        parts.forEach((partition, part) -> {
            for (ConsumerRecord<byte[], byte[]> record : records.records(partition)) {
                part.held.add(record);
                part.bytes += sizeOf(record);
            }
            while (part.bytes > MOST_BYTES / parts.size()) {
                part.dropFirst();
            }
        });
    }

    synchronized void folded(ConsumerRecords<byte[], byte[]> records) {
        records.nextOffsets().forEach((partition, next) -> {
            Part part = parts.get(partition);
            if (part != null) {
                part.reached = next.offset();
            }
        });
        notifyAll();
    }

    private synchronized void awaitFolded(Part part, long end) {
        long deadline = System.nanoTime() + Offsets.TIMEOUT.toNanos();
        while (part.reached < end) {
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
        return parts.values().stream().anyMatch(part -> !part.held.isEmpty() || part.stored < part.from);
    }

    private synchronized void dropStored(Map<TopicPartition, Long> projected) {
        parts.forEach((partition, part) -> {
            part.stored = projected.getOrDefault(partition, 0L);
            while (!part.held.isEmpty() && part.held.getFirst().offset() < part.stored) {
                part.dropFirst();
            }
        });
    }

    private Part partOf(TopicPartition partition) {
        return requireNonNull(parts.get(partition));
    }

    private static int sizeOf(ConsumerRecord<byte[], byte[]> record) {
        return BYTES_BESIDES_VALUE + record.serializedValueSize();
    }
}
