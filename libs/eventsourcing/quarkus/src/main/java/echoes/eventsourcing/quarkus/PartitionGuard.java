package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.kafka.Topics;
import io.quarkus.runtime.Quarkus;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.time.Duration;
import org.apache.kafka.clients.admin.Admin;
import org.jboss.logging.Logger;

/**
 * Keeps a service away from topics whose partition count has changed. A run's records would move to another partition,
 * where readers that go by its id would find only their end.
 */
@Singleton
final class PartitionGuard {
    private static final Logger LOG = Logger.getLogger(PartitionGuard.class);
    private static final Duration EVERY = Duration.ofSeconds(5);

    private final Admin admin;
    private final ServiceDatabase database;
    private final Chores chores;

    PartitionGuard(Admin admin, ServiceDatabase database, Chores chores) {
        this.admin = admin;
        this.database = database;
        this.chores = chores;
    }

    /** Throws {@link Unavailable} unless the topics are as this service first saw them, and from then on watches them. */
    void requireUnchanged() {
        Topics.Layout found = Topics.layout(admin);
        found.require(found.events());
        found.require(firstSeen(found));
        chores.every(EVERY, "partitions", () -> {
            if (!Topics.layout(admin).equals(found)) {
                LOG.error("Stopping, since the topics or their partitions have changed");
                Quarkus.asyncExit(1);
            }
        });
    }

    private int firstSeen(Topics.Layout topics) {
        String remember = """
                insert into topic_layout values (?, ?)
                on conflict (topic_id) do update set partitions = topic_layout.partitions returning partitions""";
        return database.run(remember, statement -> {
            statement.setString(1, topics.id());
            statement.setInt(2, topics.events());
            try (ResultSet row = statement.executeQuery()) {
                row.next();
                return row.getInt(1);
            }
        });
    }
}
