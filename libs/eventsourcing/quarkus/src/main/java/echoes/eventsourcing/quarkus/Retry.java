package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Unavailable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Waits out an outage of Kafka or PostgreSQL. */
@Singleton
public final class Retry {
    private static final Logger LOG = Logger.getLogger(Retry.class);
    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long LONGEST_PAUSE_MILLIS = 2000;

    private final CountDownLatch stopping = new CountDownLatch(1);
    private final Counter retries;

    Retry(MeterRegistry metrics) {
        this.retries = metrics.counter("echoes.outage.retries");
    }

    /** Runs the work again for as long as it throws {@link Unavailable}, unless the service is stopping. */
    public void untilDone(Runnable work) {
        for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MILLIS)) {
            try {
                work.run();
                return;
            } catch (Unavailable outage) {
                retries.increment();
                LOG.warnf("%s; trying again (%s)", outage.getMessage(), outage.getCause());
                if (stopsWithin(pause)) {
                    throw outage;
                }
            }
        }
    }

    void stop(@Observes @Priority(0) ShutdownEvent event) {
        stopping.countDown();
    }

    boolean stopsWithin(long millis) {
        try {
            return stopping.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
