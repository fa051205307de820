package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.postgres.MaintenanceTable;
import echoes.eventsourcing.postgres.ParkingLot;
import echoes.eventsourcing.postgres.PostgresJournal;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Produces the service's clock, and the runtime's tables in the service's own schema. */
@Singleton
final class RuntimeBeans {
    @Produces
    @Singleton
    PostgresJournal journal(ServiceDatabase database) {
        return new PostgresJournal(database);
    }

    @Produces
    @Singleton
    ParkingLot parkingLot(ServiceDatabase database) {
        return new ParkingLot(database);
    }

    @Produces
    @Singleton
    MaintenanceTable maintenance(
            ServiceDatabase database, @ConfigProperty(name = "quarkus.application.name") String service) {
        return new MaintenanceTable(database, List.of(service));
    }

    /** The service's one clock ticks in whole milliseconds, as events store them. Tests shift it with {@code CLOCK_OFFSET}. */
    @Produces
    @Singleton
    Clock clock(@ConfigProperty(name = "clock.offset", defaultValue = "0s") Duration offset) {
        return Clock.tick(Clock.offset(Clock.systemUTC(), offset), Duration.ofMillis(1));
    }
}
