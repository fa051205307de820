package echoes.eventsourcing;

/** An input that cannot be dealt with now. It is set aside so that other runs go on. */
public record Parked(Input input, String reason) {}
