package echoes.eventsourcing;

/** What one service knows of a run: its state, and the last event that went into it. */
record Run<S>(S state, Envelope head) {}
