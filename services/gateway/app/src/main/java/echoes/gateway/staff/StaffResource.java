package echoes.gateway.staff;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.CloudEvents;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.RunHistory;
import io.micrometer.prometheus.PrometheusMeterRegistry;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** The routes for analysts and operators, which show what players may not see. */
@Path("/api/staff")
@RunOnVirtualThread
public class StaffResource {
    private final RunHistory history;
    private final PrometheusMeterRegistry metrics;

    StaffResource(RunHistory history, PrometheusMeterRegistry metrics) {
        this.history = history;
        this.metrics = metrics;
    }

    @GET
    @Path("runs/{run_id}/events")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "For analysts and operators: any run's raw events, as structured CloudEvents")
    @APIResponse(responseCode = "200", description = "An array, in seq order")
    @RolesAllowed({"analyst", "operator"})
    public Response rawEvents(@PathParam("run_id") RunId runId) {
        List<Map<String, Object>> events = new ArrayList<>();
        for (EventEnvelope event : history.eventsOf(runId)) {
            events.add(CloudEvents.attributesOf(event));
            events.getLast().put("data", Json.read(event.body(), JsonNode.class));
        }
        if (events.isEmpty()) {
            throw new Problem(404, "no_such_run", "There is no run " + runId + ".");
        }
        return Response.ok(events).build();
    }

    @GET
    @Path("metrics")
    @Produces(MediaType.TEXT_PLAIN)
    @Operation(summary = "For operators: this replica's metrics, in Prometheus's format")
    @RolesAllowed("operator")
    public String metrics() {
        return metrics.scrape();
    }
}
