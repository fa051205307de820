package echoes.gateway.live;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Topics;
import jakarta.inject.Singleton;
import java.time.Duration;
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
import org.jspecify.annotations.Nullable;

/** How far the event topic reaches, and how far the projector has got. */
@Singleton
public final class Offsets {
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final Duration POLL = Duration.ofMillis(10);

    private final List<TopicPartition> partitions;
    private final Coalesced<Map<TopicPartition, ListOffsetsResultInfo>> ends;
    private final Coalesced<Map<TopicPartition, OffsetAndMetadata>> projected;

    Offsets(Admin admin) {
        this.partitions = IntStream.range(0, Topics.partitionCount(admin))
                .mapToObj(i -> new TopicPartition(Topics.EVENTS, i))
                .toList();
        Map<TopicPartition, OffsetSpec> latest =
                partitions.stream().collect(Collectors.toMap(partition -> partition, _ -> OffsetSpec.latest()));
        this.ends = new Coalesced<>(() -> admin.listOffsets(latest).all());
        this.projected = new Coalesced<>(
                () -> admin.listConsumerGroupOffsets(Topics.groupOf("gateway")).partitionsToOffsetAndMetadata());
    }

    public List<TopicPartition> partitions() {
        return partitions;
    }

    public TopicPartition partitionOf(RunId run) {
        return Topics.eventsOf(run, partitions.size());
    }

    long endOf(TopicPartition partition) {
        return requireNonNull(ends.get().get(partition)).offset();
    }

    /** Returns once the projector has stored all that is in those partitions now. */
    public void awaitProjector(List<TopicPartition> wanted) {
        Map<TopicPartition, ListOffsetsResultInfo> goals = ends.get();
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            Map<TopicPartition, OffsetAndMetadata> reached = projected.get();
            if (wanted.stream()
                    .allMatch(partition -> offset(reached.get(partition))
                            >= requireNonNull(goals.get(partition)).offset())) {
                return;
            }
            if (System.nanoTime() - deadline > 0) {
                throw new Unavailable("The stored history is behind", null);
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    private static long offset(@Nullable OffsetAndMetadata committed) {
        return committed == null ? 0 : committed.offset();
    }
}
