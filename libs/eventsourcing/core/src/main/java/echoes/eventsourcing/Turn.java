package echoes.eventsourcing;

/** Who may append to a run next. The last event of every decision names it. */
public record Turn(String holder) {
    /** The service that wrote the event keeps the turn and waits for a command. */
    public static final Turn INPUT = new Turn("input");

    /** The run is over. */
    public static final Turn NOBODY = new Turn("nobody");

    public boolean isHandover() {
        return !equals(INPUT) && !equals(NOBODY);
    }
}
