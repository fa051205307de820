package echoes.gateway.database;

import echoes.eventsourcing.Unavailable;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Lets only so many statements at the pool at once, and has the rest wait on their own threads. The pool's own queue
 * collapses when it is long: a connection goes to the oldest waiter, whose time runs out before a busy event loop tells it.
 */
final class Bulkhead {
    private final Semaphore places;
    private final Duration longestWait;

    Bulkhead(int places, Duration longestWait) {
        this.places = new Semaphore(places);
        this.longestWait = longestWait;
    }

    <T> T run(Supplier<T> work) {
        try {
            if (!places.tryAcquire(longestWait.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new Unavailable("Too many requests are waiting for PostgreSQL", null);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new Unavailable("This gateway is stopping", stopping);
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }
}
