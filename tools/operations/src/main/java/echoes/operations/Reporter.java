package echoes.operations;

/** Where an operation tells of its progress. */
public interface Reporter {
    /** Counts towards a total. */
    interface Bar extends AutoCloseable {
        void add(long done);

        @Override
        default void close() {}
    }

    void say(String line);

    default Bar bar(String unit, long total) {
        return _ -> {};
    }
}
