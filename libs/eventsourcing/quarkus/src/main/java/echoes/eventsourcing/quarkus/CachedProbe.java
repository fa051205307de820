package echoes.eventsourcing.quarkus;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.eventsourcing.Unavailable;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jboss.logging.Logger;

/** A query to Kafka or PostgreSQL for health checks and metrics, cached for a second. An outage delays its caller only briefly. */
public final class CachedProbe<T> {
    private static final Logger LOG = Logger.getLogger(CachedProbe.class);

    /** A scrape reads many gauges in turn, and must end in time even if none of them answers. */
    private static final Duration SCRAPE_TIMEOUT = Duration.ofMillis(300);

    private final AsyncLoadingCache<Boolean, Optional<T>> answer;
    private volatile Optional<T> last = Optional.empty();

    public CachedProbe(Supplier<T> query) {
        this.answer = Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofSeconds(1))
                .executor(Thread::startVirtualThread)
                .buildAsync(_ -> {
                    try {
                        last = Optional.of(query.get());
                    } catch (Unavailable outage) {
                        if (last.isPresent()) {
                            LOG.warnf("A probe has begun to fail: %s (%s)", outage.getMessage(), outage.getCause());
                        }
                        last = Optional.empty();
                    }
                    return last;
                });
    }

    boolean answersWithin(Duration timeout) {
        return await(timeout, Optional.empty()).isPresent();
    }

    /** Returns the answer, or the previous one if the query is slow. It is empty if the query has failed. */
    Optional<T> latest() {
        return await(SCRAPE_TIMEOUT, last);
    }

    /** For a gauge, which is NaN while there is no answer. */
    public Supplier<Number> reading(ToDoubleFunction<T> value) {
        return () -> latest().map(value::applyAsDouble).orElse(Double.NaN);
    }

    private Optional<T> await(Duration timeout, Optional<T> otherwise) {
        return answer.get(true)
                .copy()
                .completeOnTimeout(otherwise, timeout.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
