package echoes.eventsourcing.quarkus;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.postgres.TopicLayoutTable;
import io.quarkus.runtime.Quarkus;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import org.apache.kafka.clients.admin.Admin;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a service away from topics whose partition count has changed. A run's records would move to another partition,
 * where readers that go by its id would find only their end.
 */
@Singleton
final class PartitionGuard {
    private static final Logger LOG = Logger.getLogger(PartitionGuard.class);

    private final Admin admin;
    private final ServiceDatabase database;
    private volatile Topics.@Nullable Layout atStart;

    PartitionGuard(Admin admin, ServiceDatabase database) {
        this.admin = admin;
        this.database = database;
    }

    /** Throws {@link Unavailable} unless the topics are as this service first saw them. */
    void requireUnchanged() {
        Topics.Layout found = Topics.layout(admin);
        found.require(found.events());
        found.require(new TopicLayoutTable(database).firstSeenPartitions(found));
        atStart = found;
    }

    @Scheduled(every = "5s", concurrentExecution = SKIP)
    @SkipOnOutage
    void watch() {
        if (!Topics.layout(admin).equals(atStart)) {
            LOG.error("Stopping, since the topics or their partitions have changed");
            Quarkus.asyncExit(1);
        }
    }
}
