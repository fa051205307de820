package echoes.analysis;

/** Whoever waits for a long job. */
public interface ProgressListener {
    ProgressListener NOBODY = new ProgressListener() {};

    /** A new stage begins, and the one before it is over. */
    default void begin(String unit, long total) {}

    default void advance(long more) {}

    default void note(String line) {}
}
