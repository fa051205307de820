package echoes.analysis.stream;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The formats of an export. All have the same {@link Column}s. */
public enum Format {
    JSONL,
    CSV,
    PARQUET;

    /** By the file's extension. Any other is JSONL. */
    public static Format of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format))
                .findAny()
                .orElse(JSONL);
    }
}
