package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.postgres.ParkingLot;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.config.MeterFilter;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.stream.IntStream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The metrics that every service has, besides those of its batches. */
@Singleton
public final class Meters {

    private static final Duration[] BUCKETS = IntStream.of(1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    public static Timer latency(MeterRegistry metrics, String name, String... tags) {
        return Timer.builder(name).tags(tags).serviceLevelObjectives(BUCKETS).register(metrics);
    }

    @Produces
    @Singleton
    MeterFilter serviceLabel(@ConfigProperty(name = "quarkus.application.name") String service) {
        return MeterFilter.commonTags(Tags.of("service", service));
    }

    void register(@Observes StartupEvent event, MeterRegistry metrics, ParkingLot parkingLot) {
        CachedProbe<Long> parked = new CachedProbe<>(parkingLot::count);
        Gauge.builder("echoes.parked.records", parked.reading(count -> count)).register(metrics);
    }
}
