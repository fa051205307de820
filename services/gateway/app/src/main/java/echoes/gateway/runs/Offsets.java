package echoes.gateway.runs;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.eventsourcing.kafka.Topics;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.TopicPartition;

/** How far the event topic reaches, and how far the projector has got. */
@Singleton
public final class Offsets {
    static final Duration TIMEOUT = Duration.ofSeconds(10);

    private static final Duration POLL = Duration.ofMillis(10);

    private final List<TopicPartition> partitions;
    private final Supplier<Map<TopicPartition, Long>> ends;
    private final Supplier<Map<TopicPartition, Long>> projected;

    @Inject
    Offsets(Admin admin) {
        this(
                new ConsumerGroups(admin),
                IntStream.range(0, Topics.partitionCount(admin))
                        .mapToObj(i -> new TopicPartition(Topics.EVENTS, i))
                        .toList());
    }

    private Offsets(ConsumerGroups groups, List<TopicPartition> partitions) {
        this(
                partitions,
                new SingleFlight<>(() -> groups.askEnds(partitions))::get,
                new SingleFlight<>(() -> groups.askCommitted("gateway"))::get);
    }

    Offsets(
            List<TopicPartition> partitions,
            Supplier<Map<TopicPartition, Long>> ends,
            Supplier<Map<TopicPartition, Long>> projected) {
        this.partitions = partitions;
        this.ends = ends;
        this.projected = projected;
    }

    List<TopicPartition> partitions() {
        return partitions;
    }

    TopicPartition partitionOf(RunId run) {
        return Topics.eventsOf(run, partitions.size());
    }

    long endOf(TopicPartition partition) {
        return requireNonNull(ends.get().get(partition));
    }

    Map<TopicPartition, Long> projected() {
        return projected.get();
    }

    /** Returns once the projector has stored all that is published now. */
    public void awaitProjector() {
        awaitProjector(ends.get());
    }

    void awaitProjector(Map<TopicPartition, Long> goals) {
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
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
