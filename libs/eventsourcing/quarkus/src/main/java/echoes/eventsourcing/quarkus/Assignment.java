package echoes.eventsourcing.quarkus;

import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.TopicPartition;

/** The partitions that the consumer group has given this replica. */
@Singleton
@Identifier("assignment")
final class Assignment implements KafkaConsumerRebalanceListener {
    private volatile Set<TopicPartition> partitions = Set.of();
    private volatile boolean joined;
    private final AtomicInteger generation = new AtomicInteger();

    Set<TopicPartition> partitions() {
        return partitions;
    }

    /** True too for a replica that stands by with no partition, and during a rebalance. */
    boolean hasJoined() {
        return joined;
    }

    /** Goes up with each assignment. */
    int generation() {
        return generation.get();
    }

    @Override
    public void onPartitionsAssigned(
            org.apache.kafka.clients.consumer.Consumer<?, ?> consumer, Collection<TopicPartition> added) {
        partitions = Set.copyOf(consumer.assignment());
        joined = true;
        generation.incrementAndGet();
    }

    @Override
    public void onPartitionsRevoked(
            org.apache.kafka.clients.consumer.Consumer<?, ?> consumer, Collection<TopicPartition> revoked) {
        partitions = Set.of();
    }

    @Override
    public void onPartitionsLost(
            org.apache.kafka.clients.consumer.Consumer<?, ?> consumer, Collection<TopicPartition> lost) {
        partitions = Set.of();
        joined = false;
    }
}
