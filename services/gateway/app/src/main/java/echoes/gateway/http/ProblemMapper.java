package echoes.gateway.http;

import echoes.contracts.Json;
import echoes.contracts.UnknownVersion;
import echoes.eventsourcing.Unavailable;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import java.util.Locale;
import org.jboss.logging.Logger;

/** Turns every failure into a problem document. */
@Provider
@Singleton
public final class ProblemMapper implements ExceptionMapper<Exception> {
    private static final Logger LOG = Logger.getLogger(ProblemMapper.class);

    private final ProblemCounts counts;

    ProblemMapper(ProblemCounts counts) {
        this.counts = counts;
    }

    @Override
    public Response toResponse(Exception failure) {
        Problem problem = problemFor(failure);
        counts.add(problem);
        Response.ResponseBuilder response =
                Response.status(problem.document().status()).entity(Json.write(problem.document()));
        problem.headers().forEach(response::header);
        return response.build();
    }

    private static Problem problemFor(Exception failure) {
        return switch (failure) {
            case Problem problem -> problem;
            case Unavailable outage -> {
                LOG.warnf("%s (%s)", outage.getMessage(), outage.getCause());
                yield new Problem(
                        503,
                        "unavailable",
                        outage.getMessage() + ". It is safe to send the same seq or request_id again.",
                        1000);
            }
            case UnknownVersion newer -> {
                LOG.warnf("A newer build has written to a run: %s", newer.getMessage());
                yield new Problem(
                        503,
                        "unavailable",
                        "The game is being upgraded. It is safe to send the same seq or request_id again.",
                        1000);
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
}
