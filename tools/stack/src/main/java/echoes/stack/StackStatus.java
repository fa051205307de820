package echoes.stack;

import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.stack.RunningStack.Member;
import java.io.IOException;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.kafka.clients.admin.Admin;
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
            boolean kafkaUp = Kafka.answers(admin);
            List<Entry> entries = new ArrayList<>();
            for (Member member : stack.processes()) {
                boolean up = switch (member.name()) {
                    case Kafka.NAME -> kafkaUp;
                    case Postgres.NAME -> databaseAnswers(stack);
                    default -> Health.ready(stack, member);
                };
                String health = up ? "up" : member.process().alive().isPresent() ? "down" : "stopped";
                Long lag = kafkaUp && LocalStack.SERVICES.contains(member.name()) ? lag(admin, member.name()) : null;
                entries.add(new Entry(
                        member.name(), member.replica(), member.process().id(), member.port(), health, lag));
            }
            entries.sort(Comparator.comparingInt((Entry entry) -> LocalStack.SERVICES.indexOf(entry.name))
                    .thenComparing(Entry::label));
            return new StackStatus(stack.url(), Health.playable(stack), entries);
        }
    }

    private static boolean databaseAnswers(RunningStack stack) {
        try (Connection connection = stack.connect(LocalStack.GATEWAY)) {
            return connection.isValid(3);
        } catch (SQLException | IOException unreachable) {
            return false;
        }
    }

    private static @Nullable Long lag(Admin admin, String service) {
        try {
            return new ConsumerGroups(admin).lag(service);
        } catch (Unavailable unknown) {
            return null;
        }
    }
}
