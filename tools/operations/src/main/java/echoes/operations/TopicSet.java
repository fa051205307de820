package echoes.operations;

import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Topics;
import echoes.tools.Polling;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.Uuid;

/** Creates and replaces the game's topics. */
public record TopicSet(Admin admin) {
    /** Creates those that are missing, and returns the partition count, which topics that exist decide. */
    public int create(int partitionsIfNone) throws InterruptedException {
        int partitions = partitions().orElse(partitionsIfNone);
        replace(List.of(), partitions);
        return partitions;
    }

    Optional<Integer> partitions() {
        return describe().values().stream()
                .filter(topic -> List.of(Topics.EVENTS, Topics.COMMANDS).contains(topic.name()))
                .map(topic -> topic.partitions().size())
                .findAny();
    }

    /** Deletes those topics, and returns once every topic is there, and none is one that was deleted. */
    void replace(List<String> names, int partitions) throws InterruptedException {
        List<Uuid> old = describe().values().stream()
                .filter(topic -> names.contains(topic.name()))
                .map(TopicDescription::topicId)
                .toList();
        Unavailable.await(
                admin.deleteTopics(org.apache.kafka.common.TopicCollection.ofTopicIds(old))
                        .all(),
                "Kafka did not delete the topics");
        Polling.until(Duration.ofMinutes(1), "Kafka has not made the topics", () -> {
            try {
                Topics.create(admin, partitions);
            } catch (ExecutionException failure) {
                throw new Unavailable("it refused", failure.getCause());
            }
            Collection<TopicDescription> topics = describe().values();
            return topics.size() == Topics.ALL.size()
                    && topics.stream().noneMatch(topic -> old.contains(topic.topicId()));
        });
    }

    private Map<String, TopicDescription> describe() {
        String silent = "cannot reach Kafka";
        List<String> present = Topics.ALL.stream()
                .filter(Unavailable.await(admin.listTopics().names(), silent)::contains)
                .toList();
        return Unavailable.await(admin.describeTopics(present).allTopicNames(), silent);
    }
}
