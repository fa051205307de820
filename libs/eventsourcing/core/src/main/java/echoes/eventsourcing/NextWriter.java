package echoes.eventsourcing;

/** Who may append to a run next. The last event of every decision names it. */
public record NextWriter(String holder) {
    /** The service that wrote the event stays the next writer, and waits for a command. */
    public static final NextWriter INPUT = new NextWriter("input");

    /** The run is over. */
    public static final NextWriter NOBODY = new NextWriter("nobody");

    public boolean isHandover() {
        return !equals(INPUT) && !equals(NOBODY);
    }
}
