package echoes.eventsourcing.quarkus;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;
import static java.util.Objects.requireNonNullElse;

import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.postgres.MaintenanceTable;
import echoes.eventsourcing.postgres.MaintenanceTable.State;
import io.quarkus.runtime.Quarkus;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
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

    private static final Logger LOG = Logger.getLogger(MaintenanceMode.class);
    private static final String HALTED =
            "The game is closed for maintenance. Your run is safe; try again in a few minutes.";

    /** After a halt the service refuses actions, and gives the turns under way this long to end before it exits. */
    private static final int SECONDS_TO_FINISH = 2;

    private final MaintenanceTable table;
    private volatile State current = new State(null, false, 0);
    private volatile int haltsAtStart;
    private final AtomicInteger secondsHalted = new AtomicInteger();

    MaintenanceMode(MaintenanceTable table) {
        this.table = table;
    }

    /** What to tell players, or null if they can play. */
    public @Nullable String notice() {
        State now = current;
        return now.halted() ? requireNonNullElse(now.notice(), HALTED) : now.notice();
    }

    void requireNoHalt() {
        current = table.read();
        haltsAtStart = current.halts();
        if (current.halted()) {
            throw new Unavailable("An operator has halted the services", null);
        }
    }

    @Scheduled(every = "1s", concurrentExecution = SKIP)
    @SkipOnOutage
    void watch() {
        State now = table.read();
        boolean missed = now.halts() != haltsAtStart;
        current = new State(now.notice(), now.halted() || missed, now.halts());
        if (missed && secondsHalted.getAndIncrement() == SECONDS_TO_FINISH) {
            LOG.info("Stopping, since an operator has halted the services");
            Quarkus.asyncExit(0);
        }
    }
}
