package echoes.gateway.http;

import static java.util.Objects.requireNonNullElse;

import echoes.contracts.PlayerId;
import io.vertx.core.http.HttpServerRequest;

/**
 * Who sent a request that may store events.
 *
 * @param traceparent the W3C trace context for a command and all its events to carry; empty if they sent none
 */
public record Caller(PlayerId player, String address, String traceparent) {
    public static Caller of(PlayerId player, HttpServerRequest request) {
        return new Caller(player, ClientAddress.of(request), requireNonNullElse(request.getHeader("traceparent"), ""));
    }
}
