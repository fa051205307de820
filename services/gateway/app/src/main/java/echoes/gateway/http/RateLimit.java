package echoes.gateway.http;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import echoes.settings.Settings;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** A token bucket for each key, on this replica. */
public final class RateLimit<K> {
    private final Settings settings;
    private final String what;
    private final long nanosEach;
    private final long burstNanos;

    /** For each key, when its bucket will be full again. */
    private final LoadingCache<K, AtomicLong> fullAt;

    public RateLimit(Settings settings, String what, double perSecond, int burst) {
        this.settings = settings;
        this.what = what;
        this.nanosEach = (long) (Duration.ofSeconds(1).toNanos() / perSecond);
        this.burstNanos = nanosEach * burst;
        this.fullAt = Caffeine.newBuilder()
                .maximumSize(100_000)
                .executor(Runnable::run)
                .expireAfterAccess(Duration.ofNanos(burstNanos))
                .build(_ -> new AtomicLong(System.nanoTime()));
    }

    public void take(K key) {
        if (!settings.rateLimitEnabled()) {
            return;
        }
        AtomicLong bucket = fullAt.get(key);
        long now = System.nanoTime();
        long owed = bucket.getAndUpdate(
                        full -> full - now + nanosEach > burstNanos ? full : Math.max(full, now) + nanosEach)
                - now;
        if (owed + nanosEach > burstNanos) {
            long waitMillis = Math.ceilDiv(owed + nanosEach - burstNanos, 1_000_000);
            throw new Problem(429, "rate_limited", "Too many " + what + ". Wait a moment.", waitMillis);
        }
    }
}
