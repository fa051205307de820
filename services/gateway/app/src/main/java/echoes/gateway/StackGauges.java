package echoes.gateway;

import echoes.contracts.Services;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.eventsourcing.quarkus.CachedProbe;
import echoes.eventsourcing.quarkus.MaintenanceMode;
import echoes.eventsourcing.quarkus.ServiceDatabase;
import echoes.gateway.projections.OpenHandovers;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Node;

/** Metrics of the whole stack. The gateway has them, since a service that is down cannot say how far behind it is. */
@Singleton
final class StackGauges {
    private record GroupState(int members, long lag) {}

    private final MeterRegistry metrics;
    private final Admin admin;

    StackGauges(MeterRegistry metrics, Admin admin) {
        this.metrics = metrics;
        this.admin = admin;
    }

    void register(
            @Observes StartupEvent event, ServiceDatabase database, MaintenanceMode maintenance, OpenHandovers turns) {
        ConsumerGroups groups = new ConsumerGroups(admin);
        for (String service :
                Stream.concat(Services.DECIDING.stream(), Stream.of("gateway")).toList()) {
            CachedProbe<GroupState> group = new CachedProbe<>(
                    () -> new GroupState(groups.members(service).size(), groups.lag(service)));
            Gauge.builder("echoes.consumers", group.reading(GroupState::members))
                    .tag("consumer", service)
                    .register(metrics);
            Gauge.builder("echoes.consumer.lag.records", group.reading(GroupState::lag))
                    .tag("consumer", service)
                    .register(metrics);
        }
        gauge("echoes.stuck.turns", turns::countStuck);
        gauge("echoes.database.bytes", () -> database.number("select pg_database_size(current_database())"));
        gauge("echoes.kafka.disk.free.ratio", this::lowestFreeDiskRatio);
        Gauge.builder("echoes.maintenance", () -> maintenance.notice() == null ? 0 : 1)
                .register(metrics);
    }

    private void gauge(String name, Supplier<Number> query) {
        Gauge.builder(name, new CachedProbe<>(query).reading(Number::doubleValue))
                .register(metrics);
    }

    private double lowestFreeDiskRatio() {
        String failure = "Kafka did not describe its disks";
        List<Integer> brokers = Unavailable.await(admin.describeCluster().nodes(), failure).stream()
                .map(Node::id)
                .toList();
        return Unavailable.await(admin.describeLogDirs(brokers).allDescriptions(), failure).values().stream()
                .flatMap(disks -> disks.values().stream())
                .mapToDouble(disk -> (double) disk.usableBytes().orElse(0)
                        / disk.totalBytes().orElse(1))
                .min()
                .orElse(Double.NaN);
    }
}
