package echoes.gateway.live;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Topics;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** How far the event topic reaches, and how far the projector has got. */
@Singleton
public final class Offsets {
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final Duration POLL = Duration.ofMillis(10);

    private final List<TopicPartition> partitions;
    private final Coalesced<Map<TopicPartition, ListOffsetsResultInfo>> ends;
    private final Coalesced<Map<TopicPartition, OffsetAndMetadata>> committed;

    Offsets(Admin admin) {
        this.partitions = IntStream.range(0, Topics.partitionCount(admin))
                .mapToObj(i -> new TopicPartition(Topics.EVENTS, i))
                .toList();
        Map<TopicPartition, OffsetSpec> latest =
                partitions.stream().collect(Collectors.toMap(partition -> partition, _ -> OffsetSpec.latest()));
        this.ends = new Coalesced<>(() -> admin.listOffsets(latest).all());
        this.committed = new Coalesced<>(
                () -> admin.listConsumerGroupOffsets(Topics.groupOf("gateway")).partitionsToOffsetAndMetadata());
    }

    List<TopicPartition> partitions() {
        return partitions;
    }

    TopicPartition partitionOf(RunId run) {
        return Topics.eventsOf(run, partitions.size());
    }

    long endOf(TopicPartition partition) {
        return requireNonNull(ends.get().get(partition)).offset();
    }

    Map<TopicPartition, Long> projected() {
        Map<TopicPartition, Long> reached = new HashMap<>();
        committed.get().forEach((partition, offset) -> reached.put(partition, offset == null ? 0 : offset.offset()));
        return reached;
    }

    /** Returns once the projector has stored all that is published now. */
    public void awaitProjector() {
        awaitProjector(ends.get().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, end -> end.getValue().offset())));
    }

    void awaitProjector(Map<TopicPartition, Long> goals) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!goals.isEmpty() && !hasPassed(projected(), goals)) {
            if (System.nanoTime() - deadline > 0) {
                throw new Unavailable("The stored history is behind", null);
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    private static boolean hasPassed(Map<TopicPartition, Long> reached, Map<TopicPartition, Long> goals) {
        return goals.entrySet().stream().allMatch(goal -> reached.getOrDefault(goal.getKey(), 0L) >= goal.getValue());
    }
}
