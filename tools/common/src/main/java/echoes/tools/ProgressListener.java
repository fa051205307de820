package echoes.tools;

/** Is told how a long job is getting on. */
public interface ProgressListener {
    ProgressListener NOBODY = new ProgressListener() {};

    /** A new stage begins, and the one before it is over. */
    default void begin(String unit, long total) {}

    default void advance(long more) {}

    /** The stage is over, and no other begins yet. */
    default void end() {}

    default void note(String line) {}
}
