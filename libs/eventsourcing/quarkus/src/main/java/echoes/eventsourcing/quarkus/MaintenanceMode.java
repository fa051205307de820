package echoes.eventsourcing.quarkus;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;
import static java.util.Objects.requireNonNullElse;

import echoes.eventsourcing.Unavailable;
import io.quarkus.runtime.Quarkus;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The operator's switch. It is kept in PostgreSQL, since it is needed most when Kafka cannot be trusted. A halt ends the
 * process, and the next one waits it out, so that no position in a topic and no cached run outlives it.
 */
@Singleton
public final class MaintenanceMode {
    public static final String CODE = "maintenance";

    private record Switch(@Nullable String notice, boolean halted, int halts) {}

    private static final Logger LOG = Logger.getLogger(MaintenanceMode.class);
    private static final String HALTED =
            "The game is closed for maintenance. Your run is safe; try again in a few minutes.";

    /** With actions refused, the turns under way get this long to come back. */
    private static final int SECONDS_TO_FINISH = 2;

    private final ServiceDatabase database;
    private volatile Switch current = new Switch(null, false, 0);
    private volatile int haltsAtStart;
    private final AtomicInteger secondsHalted = new AtomicInteger();

    MaintenanceMode(ServiceDatabase database) {
        this.database = database;
    }

    /** What to tell players, or null if they can play. */
    public @Nullable String notice() {
        Switch now = current;
        return now.halted ? requireNonNullElse(now.notice, HALTED) : now.notice;
    }

    void requireNoHalt() {
        current = read();
        haltsAtStart = current.halts;
        if (current.halted) {
            throw new Unavailable("An operator has halted the services", null);
        }
    }

    @Scheduled(every = "1s", concurrentExecution = SKIP)
    @SkipOnOutage
    void watch() {
        Switch now = read();
        boolean missed = now.halts != haltsAtStart;
        current = new Switch(now.notice, now.halted || missed, now.halts);
        if (missed && secondsHalted.getAndIncrement() == SECONDS_TO_FINISH) {
            LOG.info("Stopping, since an operator has halted the services");
            Quarkus.asyncExit(0);
        }
    }

    private Switch read() {
        return database.run("select notice, halted, halts from maintenance", statement -> {
            try (ResultSet row = statement.executeQuery()) {
                row.next();
                return new Switch(row.getString(1), row.getBoolean(2), row.getInt(3));
            }
        });
    }
}
