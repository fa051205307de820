package echoes.gateway;

import io.quarkus.test.Mock;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** Replaces the gateway's clock with one that runs on from wherever a test puts it. */
@Mock
@Singleton
public final class TestClock extends Clock {
    private static volatile Duration offset = Duration.ZERO;

    public static void moveTo(Instant time) {
        offset = Duration.between(Instant.now(), time);
    }

    @Override
    public Instant instant() {
        return Instant.now().plus(offset).truncatedTo(ChronoUnit.MILLIS);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        // Given this clock itself, tick() would call withZone() again.
        return InstantSource.tick(() -> instant(), Duration.ofMillis(1)).withZone(zone);
    }
}
