package echoes.gateway.play;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.HttpServerRequest;

/** The W3C trace context that a caller may send, for a command and all its events to carry. */
final class Traces {
    private Traces() {}

    /** Empty if it sent none. */
    static String of(HttpServerRequest request) {
        return requireNonNullElse(request.getHeader("traceparent"), "");
    }
}
