package echoes.eventsourcing;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event as it is stored and published.
 *
 * @param source the service that wrote it
 * @param time when the command that led to it was received
 * @param cause the seq that its decision follows
 * @param next set on the last event of a decision
 * @param command set on the first event of a decision on a command
 * @param previous for each service, the latest earlier seq that it folds
 */
@SuppressWarnings("ArrayRecordComponent") // The body passes through uncopied, and envelopes are not compared.
public record EventEnvelope(
        RunId run,
        int seq,
        String source,
        String type,
        int schemaVersion,
        int rulesVersion,
        Instant time,
        int cause,
        @Nullable NextWriter next,
        @Nullable String command,
        List<String> foldedBy,
        PreviousSeqs previous,
        String traceparent,
        byte[] body)
        implements Input {
    private static final byte[] NO_BODY = {};

    public boolean handsOverTo(String service) {
        return next != null && next.holder().equals(service);
    }

    /** Returns the value of {@code previous} that the next event must have. */
    public PreviousSeqs linksAfter() {
        return previous.advance(foldedBy, seq);
    }

    EventEnvelope withoutBody() {
        return rewritten(run, time, command, schemaVersion, NO_BODY);
    }

    /** Returns a copy with these fields replaced. Its seq, writer and links stay the same. */
    public EventEnvelope rewritten(
            RunId inRun, Instant at, @Nullable String byCommand, int inVersion, byte[] withBody) {
        return new EventEnvelope(
                inRun,
                seq,
                source,
                type,
                inVersion,
                rulesVersion,
                at,
                cause,
                next,
                byCommand,
                foldedBy,
                previous,
                traceparent,
                withBody);
    }
}
