package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.kafka.Topics;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.reactive.messaging.providers.extension.HealthCenter;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.admin.Admin;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/** What {@code /q/health} reports. */
@Singleton
final class HealthChecks {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    /** A batch counts as hung after this long. An outage cannot cause that, since every call times out far sooner. */
    private static final Duration HUNG = Duration.ofMinutes(5);

    private static final int HUNG_SECONDS = 120;

    private final AtomicInteger secondsWithNoVirtualThread = new AtomicInteger();
    private final CachedProbe<Boolean> postgres;
    private final CachedProbe<Integer> kafka;

    HealthChecks(@All List<ConnectionPool> pools, Admin admin) {
        this.postgres = new CachedProbe<>(() -> {
            pools.forEach(ConnectionPool::ping);
            return true;
        });
        this.kafka = new CachedProbe<>(() -> Topics.partitionCount(admin));
    }

    /** Requests run on virtual threads, whose carriers can all be stuck while the rest of the process goes on. */
    @Scheduled(every = "1s")
    void watchVirtualThreads() {
        secondsWithNoVirtualThread.incrementAndGet();
        Thread.startVirtualThread(() -> secondsWithNoVirtualThread.set(0));
    }

    void measure(@Observes StartupEvent event, MeterRegistry metrics) {
        Map.of("postgres", postgres, "kafka", kafka)
                .forEach((server, probe) -> Gauge.builder(
                                "echoes.reachable", () -> probe.latest().isPresent() ? 1 : 0)
                        .tag("server", server)
                        .register(metrics));
    }

    @Produces
    @Singleton
    @Readiness
    HealthCheck ready(Assignment assignment, MaintenanceMode maintenance) {
        return () -> {
            // In maintenance the job is to give players the notice, whatever state Kafka is in.
            if (maintenance.notice() != null) {
                return HealthCheckResponse.up("in maintenance");
            }
            boolean hasPostgres = postgres.answersWithin(TIMEOUT);
            boolean hasKafka = kafka.answersWithin(TIMEOUT);
            return HealthCheckResponse.named("can work")
                    .withData("postgres", hasPostgres)
                    .withData("kafka", hasKafka)
                    .withData("in_group", assignment.hasJoined())
                    .status(hasPostgres && hasKafka && assignment.hasJoined())
                    .build();
        };
    }

    @Produces
    @Singleton
    @Liveness
    HealthCheck consuming(@Any BatchConnector connector, HealthCenter channels) {
        return () -> HealthCheckResponse.named("consumer")
                .status(!connector.hasDied() && channels.getLiveness().isOk())
                .build();
    }

    @Produces
    @Singleton
    @Liveness
    HealthCheck notHung(BatchProcessor processor) {
        return () -> HealthCheckResponse.named("not hung")
                .status(processor.busyFor().compareTo(HUNG) < 0 && secondsWithNoVirtualThread.get() < HUNG_SECONDS)
                .build();
    }
}
