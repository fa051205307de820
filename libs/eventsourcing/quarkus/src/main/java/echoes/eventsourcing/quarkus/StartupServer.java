package echoes.eventsourcing.quarkus;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Holds the HTTP port while a service waits to start. It keeps the service alive in the eyes of its probes, and tells
 * players why they cannot play.
 */
@Singleton
final class StartupServer implements AutoCloseable {
    private final Vertx vertx;
    private final MaintenanceMode maintenance;
    private final String host;
    private final int port;
    private @Nullable HttpServer server;
    private boolean closed;
    private volatile String reason = "";

    StartupServer(
            Vertx vertx,
            MaintenanceMode maintenance,
            @ConfigProperty(name = "quarkus.http.host") String host,
            @ConfigProperty(name = "quarkus.http.port") int port) {
        this.vertx = vertx;
        this.maintenance = maintenance;
        this.host = host;
        this.port = port;
    }

    synchronized void open(String waitingFor) {
        reason = waitingFor + ".";
        if (server == null && !closed) {
            server = vertx.createHttpServer()
                    .requestHandler(this::answer)
                    .listen(port, host)
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join();
        }
    }

    private void answer(HttpServerRequest request) {
        String notice = maintenance.notice();
        boolean healthy =
                "/q/health/live".equals(request.path()) || ("/q/health/ready".equals(request.path()) && notice != null);
        String detail = requireNonNullElse(notice, reason);
        HttpServerResponse response = request.response().putHeader("Cache-Control", "no-store");
        if (healthy) {
            response.putHeader("Content-Type", "application/json")
                    .end(JsonObject.of("status", "UP").encode());
        } else if ("/".equals(request.path())) {
            response.setStatusCode(503)
                    .putHeader("Content-Type", "text/plain; charset=utf-8")
                    .putHeader("Refresh", "10")
                    .end(detail);
        } else {
            response.setStatusCode(503)
                    .putHeader("Content-Type", "application/problem+json")
                    .putHeader("Retry-After", "5")
                    .end(JsonObject.of("type", "about:blank", "title", "Service Unavailable", "status", 503)
                            .put("detail", detail)
                            .put("code", notice == null ? "unavailable" : MaintenanceMode.CODE)
                            .encode());
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (server != null) {
            server.close().toCompletionStage().toCompletableFuture().join();
        }
    }
}
