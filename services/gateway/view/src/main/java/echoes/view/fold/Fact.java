package echoes.view.fold;

import echoes.contracts.event.Event;

/** An event and its place in the run. */
public record Fact(int seq, Event event) {}
