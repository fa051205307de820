package echoes.analysis.stream;

/** The last record read from a partition. Its timestamp shows whether the log is still the one that was read. */
public record Bookmark(long offset, long timestamp) {}
