package echoes.eventsourcing;

/** One place in one run's order. */
public record Position(RunId run, int seq) {
    public static Position of(Input input) {
        return new Position(input.run(), input.seq());
    }
}
