package echoes.eventsourcing;

import java.time.Instant;
import java.util.UUID;

/**
 * One sending of a command. Sending it again makes an envelope with a new id, but the same run, seq and command.
 *
 * @param seq the event that the command answers, or 0 to open a run
 * @param target the service that wrote that event
 * @param time when the command was received; rules have no other clock
 */
public record CommandEnvelope(
        UUID id, RunId run, int seq, String target, Instant time, String traceparent, String command)
        implements Input {}
