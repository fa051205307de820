package echoes.eventsourcing.quarkus;

import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.TopicPartition;

/** The partitions that the consumer group has given this replica. */
@Singleton
final class Assignment {
    private volatile Set<TopicPartition> partitions = Set.of();
    private volatile boolean joined;
    private final AtomicInteger generation = new AtomicInteger();

    Set<TopicPartition> partitions() {
        return partitions;
    }

    /** Whether this replica is in the group. That includes having no partition, and being in a rebalance. */
    boolean hasJoined() {
        return joined;
    }

    /** Goes up with each assignment. */
    int generation() {
        return generation.get();
    }

    void assigned(Set<TopicPartition> all) {
        partitions = all;
        joined = true;
        generation.incrementAndGet();
    }

    void revoked(boolean stillInGroup) {
        partitions = Set.of();
        joined = stillInGroup;
    }
}
