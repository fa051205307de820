package echoes.eventsourcing.quarkus;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;

@Singleton
final class ClockProducer {
    /** The service's one clock, in whole milliseconds as events store them. Tests shift it with {@code CLOCK_OFFSET}. */
    @Produces
    @Singleton
    Clock clock(@ConfigProperty(name = "clock.offset", defaultValue = "0s") Duration offset) {
        return Clock.tick(Clock.offset(Clock.systemUTC(), offset), Duration.ofMillis(1));
    }
}
