package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Unavailable;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jboss.logging.Logger;

/** Small jobs that recur until the service stops. Each has a thread, so one that waits holds up no other. */
@Singleton
public final class Chores {
    private static final Logger LOG = Logger.getLogger(Chores.class);

    private final Retry retry;

    Chores(Retry retry) {
        this.retry = retry;
    }

    public void everySecond(String name, Runnable chore) {
        every(Duration.ofSeconds(1), name, chore);
    }

    public void every(Duration pause, String name, Runnable chore) {
        Thread.ofPlatform().name(name).daemon().start(() -> {
            while (!retry.stopsWithin(pause.toMillis())) {
                try {
                    chore.run();
                } catch (Unavailable outage) {
                    LOG.debugf("%s is put off: %s", name, outage.getMessage());
                } catch (RuntimeException | Error failure) {
                    LOG.error(name + " failed", failure);
                }
            }
        });
    }
}
