package echoes.analysis.stream;

import echoes.analysis.store.JournalReader;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Cluster;
import java.sql.Connection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * A running stack, local or remote.
 *
 * @param database unset for someone who may read only Kafka
 */
public record StackConnection(Cluster kafka, @Nullable Callable<Connection> database) {
    /** A connection that reaches every service's schema. */
    public Connection connect() {
        if (database == null) {
            throw new IllegalArgumentException("this needs the stack's database too; add --postgres");
        }
        try {
            return database.call();
        } catch (Exception failure) {
            throw new Unavailable("cannot connect to PostgreSQL: " + failure.getMessage(), failure);
        }
    }

    /** The last seq of each run that the database holds, and that Kafka should hold by now. */
    public Map<RunId, Integer> heads() {
        try (JournalReader journals = new JournalReader(connect())) {
            return journals.heads(Set.of());
        }
    }
}
