package echoes.analysis.verify;

import echoes.eventsourcing.EventEnvelope;

/** Something wrong with a run, at the first seq where it shows. */
public record Finding(String runId, int seq, String problem) {
    public static Finding at(EventEnvelope event, String problem) {
        return new Finding(event.run().toString(), event.seq(), event.type() + ": " + problem);
    }

    @Override
    public String toString() {
        return "run " + runId + ", seq " + seq + ": " + problem;
    }
}
