package echoes.analysis.export;

import echoes.analysis.AtomicFile;
import echoes.analysis.Parallel;
import echoes.analysis.TempFolder;
import echoes.analysis.stream.Format;
import echoes.analysis.stream.Row;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where an export goes.
 *
 * @param file replaced only by a complete export; unset for the stream
 */
public record Output(Format format, @Nullable Path file, OutputStream stream) {
    private static final int GZIP_BUFFER_BYTES = 64 << 10;

    public static Output to(Path file) {
        return of(null, file, OutputStream.nullOutputStream());
    }

    /** The file's extension gives the format unless one is chosen, and must not belie it. With neither, it is JSONL. */
    public static Output of(@Nullable Format chosen, @Nullable Path file, OutputStream stream) {
        String name = file == null ? "" : String.valueOf(file.getFileName());
        Optional<Format> named = Format.named(name);
        if (chosen == null && named.isEmpty() && name.contains(".")) {
            throw new IllegalArgumentException("cannot tell a format from the name " + name + "; end it in "
                    + Format.EXTENSIONS + ", or give --format");
        }
        Format format = chosen == null ? named.orElse(Format.JSONL) : chosen;
        if (named.orElse(format) != format || (format == Format.PARQUET && isGzip(name))) {
            throw new IllegalArgumentException(
                    "--format " + format.name().toLowerCase(Locale.ROOT) + " does not go with the name " + name);
        }
        return new Output(format, file, stream);
    }

    private static boolean isGzip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    /** Returns the number of events, once all are written. */
    public long write(Stream<List<Row>> batches) throws IOException {
        AtomicLong events = new AtomicLong();
        Stream<List<Row>> counted = batches.map(rows -> {
            events.addAndGet(rows.stream().filter(row -> !row.isGamedata()).count());
            return rows;
        });
        if (file != null) {
            try (AtomicFile draft = new AtomicFile(file)) {
                writeFile(counted, draft.path());
                draft.publish();
            }
        } else if (format == Format.PARQUET) {
            try (TempFolder temp = new TempFolder()) {
                writeFile(counted, temp.resolve("export"));
                Files.copy(temp.resolve("export"), stream);
            }
        } else {
            writeLines(counted, stream);
        }
        stream.flush();
        return events.get();
    }

    public static byte[] jsonLines(List<Row> rows) {
        return new JsonLines().encode(rows);
    }

    private void writeFile(Stream<List<Row>> batches, Path path) throws IOException {
        if (format == Format.PARQUET) {
            Parquet.write(batches, path);
            return;
        }
        try (OutputStream plain = new FileOutputStream(path.toFile());
                OutputStream out =
                        isGzip(String.valueOf(file)) ? new GZIPOutputStream(plain, GZIP_BUFFER_BYTES) : plain) {
            writeLines(batches, out);
        }
    }

    private void writeLines(Stream<List<Row>> batches, OutputStream out) throws IOException {
        if (format == Format.CSV) {
            out.write(CsvLines.HEADER);
        }
        Iterator<byte[]> encoded = batches.gather(Parallel.map(
                        (List<Row> rows) -> format == Format.CSV ? new CsvLines().encode(rows) : jsonLines(rows)))
                .iterator();
        while (encoded.hasNext()) {
            out.write(encoded.next());
        }
    }
}
