package echoes.gateway.http;

import echoes.contracts.PlayerId;

/**
 * Who sent a request that may store events.
 *
 * @param traceparent the W3C trace context for a command and all its events to carry; empty if they sent none
 */
public record Caller(PlayerId player, String address, String traceparent) {}
