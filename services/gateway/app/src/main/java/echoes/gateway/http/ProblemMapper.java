package echoes.gateway.http;

import echoes.contracts.Json;
import echoes.contracts.UnknownVersion;
import echoes.eventsourcing.Unavailable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import java.util.Locale;
import org.jboss.logging.Logger;

/** Turns every failure into a problem document, and counts it by its code. */
@Provider
@Singleton
public final class ProblemMapper implements ExceptionMapper<Exception> {
    private static final Logger LOG = Logger.getLogger(ProblemMapper.class);

    private final MeterRegistry metrics;

    ProblemMapper(MeterRegistry metrics) {
        this.metrics = metrics;
        // Prometheus's rate() misses the first failure unless the counter already existed at 0.
        counter(500, "internal_error");
        counter(503, "unavailable");
    }

    @Override
    public Response toResponse(Exception failure) {
        Problem problem = problemFor(failure);
        count(problem);
        Response.ResponseBuilder response =
                Response.status(problem.document().status()).entity(Json.write(problem.document()));
        problem.headers().forEach(response::header);
        return response.build();
    }

    void count(Problem problem) {
        counter(problem.document().status(), problem.document().code()).increment();
    }

    private Counter counter(int status, String code) {
        return metrics.counter("echoes.problems", "status", Integer.toString(status), "code", code);
    }

    private static Problem problemFor(Exception failure) {
        return switch (failure) {
            case Problem problem -> problem;
            case Unavailable outage -> {
                LOG.warnf("%s (%s)", outage.getMessage(), outage.getCause());
                yield tryAgain(outage.getMessage() + ".");
            }
            case UnknownVersion newer -> {
                LOG.warnf("A newer build has written to a run: %s", newer.getMessage());
                yield tryAgain("The game is being upgraded.");
            }
            // Quarkus wraps what a parameter's converter throws.
            case WebApplicationException wrapper when wrapper.getCause() instanceof Problem problem -> problem;
            case WebApplicationException refused -> {
                Response.StatusType status = refused.getResponse().getStatusInfo();
                yield new Problem(
                        status.getStatusCode(),
                        status.getReasonPhrase().toLowerCase(Locale.ROOT).replace(' ', '_'),
                        "No route takes this path, method and media type. See /q/openapi.");
            }
            default -> {
                LOG.error("A request failed", failure);
                yield new Problem(500, "internal_error", "The gateway failed. Its log has the cause.");
            }
        };
    }

    private static Problem tryAgain(String reason) {
        return new Problem(503, "unavailable", reason + " It is safe to send the same seq or request_id again.", 1000);
    }
}
