package echoes.gateway.http;

import echoes.contracts.Json;
import echoes.eventsourcing.quarkus.MaintenanceMode;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Runs before any route. It refuses oversized bodies, actions during maintenance, and public requests for metrics. */
@Singleton
final class RequestFilter {
    private final MaintenanceMode maintenance;
    private final ProblemMapper problems;
    private final boolean scrapedOverNetwork;

    RequestFilter(
            MaintenanceMode maintenance,
            ProblemMapper problems,
            @ConfigProperty(name = "metrics.open-to-network", defaultValue = "false") boolean scrapedOverNetwork) {
        this.scrapedOverNetwork = scrapedOverNetwork;
        this.maintenance = maintenance;
        this.problems = problems;
    }

    void install(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(context -> {
            Problem problem = problemWith(context);
            if (problem == null) {
                context.next();
            } else {
                refuse(context, problem);
            }
        });
    }

    private @Nullable Problem problemWith(RoutingContext context) {
        HttpServerRequest request = context.request();
        // Quarkus's own limit would answer with an empty 413.
        String length = request.getHeader("Content-Length");
        if (length != null && Long.parseLong(length) > StrictBodyReader.MAX_BYTES) {
            return StrictBodyReader.tooLarge();
        }
        String notice = maintenance.notice();
        if (notice != null
                && (request.method().equals(HttpMethod.POST)
                        || context.normalizedPath().equals("/api/status"))) {
            return new Problem(503, MaintenanceMode.CODE, notice, 5000);
        }
        // Probes and scrapes come straight to the pod. What comes through a proxy is from the public.
        if (request.headers().contains("X-Forwarded-For")
                && context.normalizedPath().matches("/q/(metrics|health).*")) {
            return new Problem(404, "not_found", "Metrics and health are not served through a proxy.");
        }
        // Players may be able to reach this port, so only loopback may scrape, unless metrics.open-to-network is set.
        if (context.normalizedPath().startsWith("/q/metrics") && !mayScrape(request)) {
            return new Problem(403, "missing_role", "Metrics are for operators, at /api/staff/metrics.");
        }
        return null;
    }

    private boolean mayScrape(HttpServerRequest request) {
        boolean signedIn =
                request.headers().contains("Authorization") || request.headers().contains("Cookie");
        return !signedIn
                && (scrapedOverNetwork
                        || InetAddress.ofLiteral(
                                        request.connection().remoteAddress().hostAddress())
                                .isLoopbackAddress());
    }

    private void refuse(RoutingContext context, Problem problem) {
        problems.count(problem);
        HttpServerResponse response =
                context.response().setStatusCode(problem.document().status());
        problem.headers().forEach(response::putHeader);
        // The rest of the body is discarded. Closing the connection instead could keep the client from reading the
        // answer.
        context.request().resume();
        response.end(Buffer.buffer(Json.write(problem.document())));
    }
}
