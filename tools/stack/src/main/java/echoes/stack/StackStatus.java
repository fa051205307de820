package echoes.stack;

import echoes.stack.RunningStack.Member;
import java.io.IOException;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** How a running stack is doing. */
public record StackStatus(URI url, boolean playable, List<Entry> processes) {

    /**
     * One process.
     *
     * @param health {@code up}, {@code down} if it runs but is not ready, or {@code stopped} until it is restarted
     * @param lag the records that the service's consumer group has yet to commit; null for a server, or if unknown
     */
    public record Entry(
            String name,
            int replica,
            long pid,
            int port,
            String health,
            @Nullable Long lag) {
        public String label() {
            return Program.label(name, replica);
        }
    }

    public static StackStatus of(RunningStack stack) throws InterruptedException {
        try (Admin admin = Kafka.admin(stack.kafka(), Duration.ofSeconds(3))) {
            boolean kafkaUp = answers(admin);
            List<Entry> entries = new ArrayList<>();
            for (Member member : stack.processes()) {
                boolean up = switch (member.name()) {
                    case Kafka.NAME -> kafkaUp;
                    case Postgres.NAME -> databaseAnswers(stack);
                    default -> Health.ready(stack, member);
                };
                String health = up ? "up" : member.process().alive().isPresent() ? "down" : "stopped";
                Long lag = kafkaUp && LocalStack.SERVICES.contains(member.name())
                        ? lag(admin, "echoes." + member.name())
                        : null;
                entries.add(new Entry(
                        member.name(), member.replica(), member.process().id(), member.port(), health, lag));
            }
            entries.sort(Comparator.comparingInt((Entry entry) -> LocalStack.SERVICES.indexOf(entry.name))
                    .thenComparing(Entry::label));
            return new StackStatus(stack.url(), Health.playable(stack), entries);
        }
    }

    private static boolean answers(Admin admin) throws InterruptedException {
        try {
            return !admin.describeCluster().nodes().get().isEmpty();
        } catch (ExecutionException unreachable) {
            return false;
        }
    }

    private static boolean databaseAnswers(RunningStack stack) {
        try (Connection connection = stack.connect(LocalStack.GATEWAY)) {
            return connection.isValid(3);
        } catch (SQLException | IOException unreachable) {
            return false;
        }
    }

    private static @Nullable Long lag(Admin admin, String group) throws InterruptedException {
        try {
            Map<TopicPartition, Long> committed = committed(admin, group);
            Map<TopicPartition, OffsetSpec> ends = committed.keySet().stream()
                    .collect(Collectors.toMap(partition -> partition, _ -> OffsetSpec.latest()));
            return admin.listOffsets(ends).all().get().entrySet().stream()
                    .mapToLong(end -> Math.max(0, end.getValue().offset() - committed.getOrDefault(end.getKey(), 0L)))
                    .sum();
        } catch (ExecutionException unknown) {
            return null;
        }
    }

    /** A partition that the group has been given but has never committed counts from its start. */
    private static Map<TopicPartition, Long> committed(Admin admin, String group)
            throws InterruptedException, ExecutionException {
        Map<TopicPartition, Long> committed = new HashMap<>();
        admin.describeConsumerGroups(List.of(group)).all().get().values().stream()
                .flatMap(description -> description.members().stream())
                .flatMap(member -> member.assignment().topicPartitions().stream())
                .forEach(partition -> committed.put(partition, 0L));
        admin.listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .get()
                .forEach((partition, offset) -> {
                    if (offset != null) {
                        committed.put(partition, offset.offset());
                    }
                });
        return committed;
    }
}
