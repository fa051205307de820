package echoes.analysis.stream;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The formats of an export. All have the same {@link Column}s. */
public enum Format {
    JSONL("\\.(jsonl|ndjson)(\\.gz)?$"),
    CSV("\\.csv(\\.gz)?$"),
    PARQUET("\\.parquet$");

    public static final String EXTENSIONS = ".jsonl, .csv, .parquet, .jsonl.gz or .csv.gz";

    private final Pattern extension;

    Format(String extension) {
        this.extension = Pattern.compile(extension, Pattern.CASE_INSENSITIVE);
    }

    /** The format that a file's name stands for. */
    public static Optional<Format> named(String file) {
        return Stream.of(values())
                .filter(format -> format.extension.matcher(file).find())
                .findAny();
    }
}
