package echoes.eventsourcing.kafka;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import echoes.eventsourcing.Unavailable;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/** How the services' consumer groups stand. A method that waits throws {@link Unavailable} if Kafka does not answer. */
public record ConsumerGroups(Admin admin) {
    private static final String SILENT = "Kafka did not answer";

    /** Empty too for a group that Kafka has never heard of. */
    public Collection<MemberDescription> members(String service) {
        String group = Topics.groupOf(service);
        try {
            return requireNonNull(Unavailable.await(
                                    admin.describeConsumerGroups(List.of(group)).all(), SILENT)
                            .get(group))
                    .members();
        } catch (Unavailable failure) {
            if (failure.getCause() instanceof GroupIdNotFoundException) {
                return List.of();
            }
            throw failure;
        }
    }

    public Map<TopicPartition, Long> committed(String service) {
        return Unavailable.await(askCommitted(service), SILENT);
    }

    /** A partition that has never been committed is left out. */
    public KafkaFuture<Map<TopicPartition, Long>> askCommitted(String service) {
        return admin.listConsumerGroupOffsets(Topics.groupOf(service))
                .partitionsToOffsetAndMetadata()
                .thenApply(offsets -> offsets.entrySet().stream()
                        .filter(offset -> offset.getValue() != null)
                        .collect(toMap(
                                Map.Entry::getKey, offset -> offset.getValue().offset())));
    }

    public Map<TopicPartition, Long> ends(Collection<TopicPartition> partitions) {
        return Unavailable.await(askEnds(partitions), SILENT);
    }

    public KafkaFuture<Map<TopicPartition, Long>> askEnds(Collection<TopicPartition> partitions) {
        Map<TopicPartition, OffsetSpec> latest =
                partitions.stream().collect(toMap(partition -> partition, _ -> OffsetSpec.latest()));
        return admin.listOffsets(latest)
                .all()
                .thenApply(ends -> ends.entrySet().stream()
                        .collect(toMap(Map.Entry::getKey, end -> end.getValue().offset())));
    }

    /** The records yet to be committed. A partition that has never been committed counts from its start. */
    public long lag(String service) {
        Map<TopicPartition, Long> committed = new HashMap<>(committed(service));
        IntStream.range(0, Topics.layout(admin).events())
                .forEach(partition -> committed.putIfAbsent(new TopicPartition(Topics.EVENTS, partition), 0L));
        members(service)
                .forEach(member -> member.assignment()
                        .topicPartitions()
                        .forEach(partition -> committed.putIfAbsent(partition, 0L)));
        return ends(committed.keySet()).entrySet().stream()
                .mapToLong(end -> Math.max(0, end.getValue() - committed.getOrDefault(end.getKey(), 0L)))
                .sum();
    }

    /** Kafka allows it only while the group has no members. */
    public void move(String service, Map<TopicPartition, Long> offsets) {
        if (!offsets.isEmpty()) {
            Map<TopicPartition, OffsetAndMetadata> moved = offsets.entrySet().stream()
                    .collect(toMap(Map.Entry::getKey, offset -> new OffsetAndMetadata(offset.getValue())));
            Unavailable.await(
                    admin.alterConsumerGroupOffsets(Topics.groupOf(service), moved)
                            .all(),
                    "Kafka did not move the offsets of " + service);
        }
    }
}
