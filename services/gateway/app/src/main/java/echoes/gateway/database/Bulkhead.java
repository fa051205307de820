package echoes.gateway.database;

import echoes.eventsourcing.Unavailable;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Limits how many statements use the pool at once. The others wait on their own threads, because the pool's queue fails
 * when it is long: it gives each connection to the oldest waiter, which times out before a busy event loop can tell it.
 */
final class Bulkhead {
    private final Semaphore permits;
    private final Duration longestWait;

    Bulkhead(int permits, Duration longestWait) {
        this.permits = new Semaphore(permits);
        this.longestWait = longestWait;
    }

    <T> T run(Supplier<T> work) {
        try {
            if (!permits.tryAcquire(longestWait.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new Unavailable("Too many requests are waiting for PostgreSQL", null);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new Unavailable("This gateway is stopping", stopping);
        }
        try {
            return work.get();
        } finally {
            permits.release();
        }
    }
}
