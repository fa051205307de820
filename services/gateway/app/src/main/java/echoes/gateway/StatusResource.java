package echoes.gateway;

import echoes.contracts.Services;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.quarkus.ConnectionPool;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.SingleFlight;
import io.quarkus.arc.All;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.common.GroupState;
import org.eclipse.microprofile.openapi.annotations.Operation;

@Path("/api/status")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
@PermitAll
public class StatusResource {
    public record Status(String title, String status) {}

    private final SingleFlight<Map<String, ConsumerGroupDescription>> groups;
    private final List<ConnectionPool> pools;

    StatusResource(Admin admin, @All List<ConnectionPool> pools) {
        List<String> names = Stream.concat(Services.DECIDING.stream(), Stream.of("gateway"))
                .map(Topics::groupOf)
                .toList();
        this.groups =
                new SingleFlight<>(() -> admin.describeConsumerGroups(names).all());
        this.pools = pools;
    }

    @GET
    @Operation(summary = "200 when a game can be played: PostgreSQL answers, and every service is reading from Kafka")
    public Status status() {
        pools.forEach(ConnectionPool::ping);
        List<String> idle = groups.get().values().stream()
                .filter(group -> group.groupState() != GroupState.STABLE)
                .map(ConsumerGroupDescription::groupId)
                .sorted()
                .toList();
        if (!idle.isEmpty()) {
            throw new Problem(503, "unavailable", "Waiting for " + String.join(", ", idle) + ".", 1000);
        }
        return new Status("Echoes of the Ash", "playable");
    }
}
