package echoes.eventsourcing;

/**
 * What one service knows of a run: its state, and the last event that went into it, without its body.
 *
 * @param bytes an estimate of the memory that it takes
 */
record FoldedRun<S>(S state, EventEnvelope head, long bytes) {}
