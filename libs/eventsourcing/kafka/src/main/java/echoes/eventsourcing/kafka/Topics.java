package echoes.eventsourcing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.utils.Utils;

/** The topics, and how they must be set up. */
public final class Topics {
    public static final String COMMANDS = "echoes.commands";
    public static final String EVENTS = "echoes.events";

    /** Messages to the gateways that are not history: refusals, revocations, copied forks and changes of current run. */
    public static final String NOTICES = "echoes.notices";

    /** Bundles of game data, keyed by their hash. */
    public static final String GAMEDATA = "echoes.gamedata";

    public static final List<String> ALL = List.of(COMMANDS, EVENTS, NOTICES, GAMEDATA);

    /** The event topic's id, and how many partitions it and the command topic have. */
    public record Layout(String id, int commands, int events) {
        public void require(int partitions) {
            if (commands != partitions || events != partitions) {
                throw new Unavailable(
                        "The number of partitions has been changed, to " + commands + " of " + COMMANDS + " and "
                                + events + " of " + EVENTS
                                + "; an operator must run republish --new-topics --partitions N",
                        null);
            }
        }
    }

    private Topics() {}

    /** The consumer group that all replicas of a service share. */
    public static String groupOf(String service) {
        return "echoes." + service;
    }

    /** Creates the topics that are missing, with the broker's default number of replicas. */
    public static void create(Admin admin, int partitions) throws InterruptedException, ExecutionException {
        List<NewTopic> topics = List.of(
                topic(COMMANDS, partitions, retention(Duration.ofDays(7).toMillis())),
                topic(EVENTS, partitions, retention(-1)),
                topic(NOTICES, 1, retention(Duration.ofMinutes(10).toMillis())),
                topic(GAMEDATA, 1, Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT)));
        for (Future<Void> created : admin.createTopics(topics).values().values()) {
            try {
                created.get();
            } catch (ExecutionException failure) {
                if (!(failure.getCause() instanceof TopicExistsException)) {
                    throw failure;
                }
            }
        }
    }

    /** The partition count that commands and events share. Throws {@link Unavailable} if they differ. */
    public static int partitionCount(Admin admin) {
        Layout layout = layout(admin);
        layout.require(layout.events);
        return layout.events;
    }

    public static Layout layout(Admin admin) {
        Map<String, TopicDescription> topics =
                Unavailable.await(admin.describeTopics(ALL).allTopicNames(), "Kafka's topics are not there");
        TopicDescription events = requireNonNull(topics.get(EVENTS));
        return new Layout(
                events.topicId().toString(),
                requireNonNull(topics.get(COMMANDS)).partitions().size(),
                events.partitions().size());
    }

    /** Where Kafka's default partitioner puts a run's events. */
    public static TopicPartition eventsOf(RunId run, int partitions) {
        return new TopicPartition(
                EVENTS, Utils.toPositive(Utils.murmur2(run.toString().getBytes(UTF_8))) % partitions);
    }

    private static NewTopic topic(String name, int partitions, Map<String, String> config) {
        return new NewTopic(name, Optional.of(partitions), Optional.empty()).configs(config);
    }

    private static Map<String, String> retention(long millis) {
        return Map.of(TopicConfig.RETENTION_MS_CONFIG, Long.toString(millis));
    }
}
