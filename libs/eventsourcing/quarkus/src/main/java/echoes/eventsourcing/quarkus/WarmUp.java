package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.eventsourcing.postgres.PostgresJournal;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Gatherers;
import org.apache.kafka.clients.admin.Admin;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/**
 * Loads the runs in play before a new replica takes partitions or requests from the replicas that are serving them.
 * Otherwise their players would wait while a cold JVM loaded them.
 */
@Singleton
final class WarmUp {
    private static final Logger LOG = Logger.getLogger(WarmUp.class);
    private static final Duration LONGEST = Duration.ofSeconds(15);
    private static final int RUNS_AT_ONCE = 16;

    /** Runs after {@link StartupGate}, and before the input channel and the HTTP port open. */
    void warmUp(
            @Observes @Priority(2) StartupEvent event,
            InputHandler handler,
            PostgresJournal journal,
            Admin admin,
            @ConfigProperty(name = "quarkus.application.name") String service) {
        Instant end = Instant.now().plus(LONGEST);
        try {
            List<RunId> runs = journal.recentlyWritten();
            if (!runs.isEmpty() && !new ConsumerGroups(admin).members(service).isEmpty()) {
                LOG.infof("Loading up to %d runs before joining the other replicas", runs.size());
                runs.stream()
                        .gather(Gatherers.windowFixed(RUNS_AT_ONCE))
                        .takeWhile(_ -> Instant.now().isBefore(end))
                        .forEach(handler::preload);
            }
        } catch (RuntimeException | Error failure) {
            LOG.infof("Starting cold: %s", failure.toString());
        }
    }
}
