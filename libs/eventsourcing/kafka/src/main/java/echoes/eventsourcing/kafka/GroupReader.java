package echoes.eventsourcing.kafka;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/**
 * Reads a group's partitions a batch at a time, on the caller's thread. A batch's offsets are committed only once it has
 * been dealt with, and partitions change hands only between batches.
 */
public final class GroupReader implements AutoCloseable {
    /** Told which partitions this member has: none while they change hands. */
    public interface Listener {
        void assigned(Set<TopicPartition> all);

        void revoked(boolean stillInGroup);
    }

    private static final System.Logger LOG = System.getLogger(GroupReader.class.getName());

    private static final Duration LONGEST_GOODBYE = Duration.ofSeconds(2);

    private final Consumer<byte[], byte[]> consumer;
    private final Duration commitEvery;
    private final Duration longestPoll;
    private final Map<TopicPartition, OffsetAndMetadata> finished = new HashMap<>();
    private boolean uncommitted;
    private boolean committing;
    private long commitDueNanos = System.nanoTime();

    public GroupReader(
            Consumer<byte[], byte[]> consumer, List<String> topics, Duration commitEvery, Listener listener) {
        this.consumer = consumer;
        this.commitEvery = commitEvery;
        this.longestPoll = commitEvery.dividedBy(2);
        consumer.subscribe(topics, new ConsumerRebalanceListener() {
            @Override
            public void onPartitionsAssigned(Collection<TopicPartition> added) {
                listener.assigned(Set.copyOf(consumer.assignment()));
            }

            @Override
            public void onPartitionsRevoked(Collection<TopicPartition> revoked) {
                listener.revoked(true);
                handOver();
            }

            @Override
            public void onPartitionsLost(Collection<TopicPartition> lost) {
                listener.revoked(false);
                finished.clear();
            }
        });
    }

    /** Waits a short while for a batch. If the work throws, this reader must be closed, and the batch comes again. */
    public void read(java.util.function.Consumer<ConsumerRecords<byte[], byte[]>> work) {
        ConsumerRecords<byte[], byte[]> records = consumer.poll(longestPoll);
        if (!records.isEmpty()) {
            work.accept(records);
            // With no leader epoch, which a broker that has lost records may never reach again.
            records.nextOffsets()
                    .forEach((partition, next) -> finished.put(partition, new OffsetAndMetadata(next.offset())));
            uncommitted = true;
        }
        if (uncommitted && !committing && System.nanoTime() - commitDueNanos >= 0) {
            commit();
        }
    }

    private void commit() {
        uncommitted = false;
        committing = true;
        commitDueNanos = System.nanoTime() + commitEvery.toNanos();
        consumer.commitAsync(Map.copyOf(finished), (_, failure) -> {
            committing = false;
            if (failure != null) {
                uncommitted = true;
                LOG.log(System.Logger.Level.WARNING, "The offsets will be committed again: " + failure);
            }
        });
    }

    private void handOver() {
        try {
            if (!finished.isEmpty()) {
                consumer.commitSync(Map.copyOf(finished), LONGEST_GOODBYE);
            }
        } catch (KafkaException tooLate) {
            LOG.log(
                    System.Logger.Level.INFO,
                    "The partitions' next owner will take the last batches again: " + tooLate);
        } finally {
            finished.clear();
        }
    }

    @Override
    public void close() {
        handOver();
        consumer.close(CloseOptions.timeout(LONGEST_GOODBYE));
    }
}
