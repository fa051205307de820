package echoes.eventsourcing.quarkus;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.eventsourcing.Unavailable;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** A question for Kafka or PostgreSQL that probes and scrapes put. An outage can delay the asker only briefly. */
public final class Sample<T> {
    private final AsyncLoadingCache<Boolean, Optional<T>> answer;
    private final Duration patience;

    public Sample(Duration patience, Supplier<T> question) {
        this.patience = patience;
        this.answer = Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofSeconds(1))
                .executor(Thread::startVirtualThread)
                .buildAsync(_ -> {
                    try {
                        return Optional.of(question.get());
                    } catch (Unavailable outage) {
                        return Optional.empty();
                    }
                });
    }

    /** Empty if there is no answer in time. */
    public Optional<T> get() {
        return answer.get(true)
                .copy()
                .completeOnTimeout(Optional.empty(), patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** For a gauge, which is NaN while there is no answer. */
    public Supplier<Number> reading(ToDoubleFunction<T> value) {
        return () -> get().map(value::applyAsDouble).orElse(Double.NaN);
    }
}
