package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.kafka.Topics;
import io.smallrye.common.annotation.Identifier;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.sql.PreparedStatement;
import java.time.Duration;
import org.apache.kafka.clients.admin.Admin;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/** What {@code /q/health} reports. */
@Singleton
final class Probes {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    /** Every call that a batch makes times out far sooner, so an outage cannot make one try last this long. */
    private static final Duration HUNG = Duration.ofMinutes(5);

    @Produces
    @Singleton
    @Readiness
    HealthCheck ready(
            Database database, Admin admin, @Identifier("assignment") Assignment assignment, Maintenance maintenance) {
        Sample<Boolean> postgres = new Sample<>(PATIENCE, () -> database.run("select 1", PreparedStatement::execute));
        Sample<Integer> kafka = new Sample<>(PATIENCE, () -> Topics.partitionCount(admin));
        return () -> {
            boolean hasPostgres = postgres.get().isPresent();
            boolean hasKafka = kafka.get().isPresent();
            // In maintenance the job is to give players the notice, whatever state Kafka is in.
            boolean closed = maintenance.notice() != null;
            return HealthCheckResponse.named("can work")
                    .withData("postgres", hasPostgres)
                    .withData("kafka", hasKafka)
                    .withData("in_group", assignment.hasJoined())
                    .withData("maintenance", closed)
                    .status(closed || (hasPostgres && hasKafka && assignment.hasJoined()))
                    .build();
        };
    }

    @Produces
    @Singleton
    @Liveness
    HealthCheck notHung(Intake intake) {
        return () -> HealthCheckResponse.named("not hung")
                .status(intake.busyFor().compareTo(HUNG) < 0)
                .build();
    }
}
