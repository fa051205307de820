package echoes.eventsourcing.quarkus;

import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/**
 * Commits the offsets of finished batches, at an interval and when the partitions are revoked. Any thread may call
 * {@link #finished}; the rest must be called on the thread that polls.
 */
final class OffsetCommitter implements ConsumerRebalanceListener {
    private static final Logger LOG = Logger.getLogger(OffsetCommitter.class);
    private static final Duration LAST_COMMIT = Duration.ofSeconds(2);

    private final Consumer<?, ?> consumer;
    private final Assignment assignment;
    private final Duration interval;
    private final Map<TopicPartition, OffsetAndMetadata> finished = new ConcurrentHashMap<>();
    private volatile boolean uncommitted;
    private boolean committing;
    private long dueNanos = System.nanoTime();

    OffsetCommitter(Consumer<?, ?> consumer, Assignment assignment, Duration interval) {
        this.consumer = consumer;
        this.assignment = assignment;
        this.interval = interval;
    }

    void finished(TopicPartition partition, long nextOffset) {
        // The offset carries no leader epoch, which a broker that has lost records may never reach again.
        finished.put(partition, new OffsetAndMetadata(nextOffset));
        uncommitted = true;
    }

    void commitIfDue() {
        if (uncommitted && !committing && System.nanoTime() - dueNanos >= 0) {
            uncommitted = false;
            committing = true;
            dueNanos = System.nanoTime() + interval.toNanos();
            consumer.commitAsync(Map.copyOf(finished), (_, failure) -> {
                committing = false;
                if (failure != null) {
                    uncommitted = true;
                    LOG.warnf("The offsets will be committed again: %s", failure.toString());
                }
            });
        }
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> added) {
        assignment.assigned(Set.copyOf(consumer.assignment()));
    }

    /** The range assignor revokes every partition at each rebalance, and so does closing the consumer. */
    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> revoked) {
        assignment.revoked(true);
        try {
            if (!finished.isEmpty()) {
                consumer.commitSync(Map.copyOf(finished), LAST_COMMIT);
            }
        } catch (KafkaException tooLate) {
            LOG.infof("The partitions' next owner will take the last batches again: %s", tooLate.toString());
        } finally {
            finished.clear();
        }
    }

    @Override
    public void onPartitionsLost(Collection<TopicPartition> lost) {
        assignment.revoked(false);
        finished.clear();
    }
}
