package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.postgres.MaintenanceTable;
import echoes.eventsourcing.postgres.ParkingLot;
import echoes.eventsourcing.postgres.PostgresJournal;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The runtime's tables in this service's own schema. */
@Singleton
final class PostgresBeans {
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
}
