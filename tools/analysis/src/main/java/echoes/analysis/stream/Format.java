package echoes.analysis.stream;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The formats of an export. All have the same {@link Column}s. */
public enum Format {
    JSONL,
    CSV,
    PARQUET;

    public static final String EXTENSIONS = ".jsonl, .csv, .parquet, .jsonl.gz or .csv.gz";

    private static final Map<String, Format> BY_EXTENSION = Map.of(
            ".jsonl",
            JSONL,
            ".jsonl.gz",
            JSONL,
            ".ndjson",
            JSONL,
            ".ndjson.gz",
            JSONL,
            ".csv",
            CSV,
            ".csv.gz",
            CSV,
            ".parquet",
            PARQUET);

    /** The format that a file's name stands for. */
    public static Optional<Format> named(String file) {
        String name = file.toLowerCase(Locale.ROOT);
        return BY_EXTENSION.entrySet().stream()
                .filter(extension -> name.endsWith(extension.getKey()))
                .map(Map.Entry::getValue)
                .findAny();
    }
}
