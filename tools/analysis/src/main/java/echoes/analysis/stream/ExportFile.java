package echoes.analysis.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import echoes.analysis.Plural;
import echoes.tools.ProgressListener;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** An export on disk. */
public record ExportFile(Path path, Format format) {
    private static final int BUFFER_BYTES = 64 << 10;
    private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};

    /** Each file, and the exports in each folder and below it in the order of their paths. */
    public static List<Path> pathsAt(List<Path> paths, ProgressListener progress) {
        return paths.stream()
                .flatMap(path -> Files.isDirectory(path) ? inFolder(path, progress).stream() : Stream.of(path))
                .toList();
    }

    private static List<Path> inFolder(Path folder, ProgressListener progress) {
        Map<Boolean, List<Path>> byIsExport;
        try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            byIsExport = paths.filter(path -> !Files.isDirectory(path) && !isHidden(folder.relativize(path)))
                    .sorted()
                    .collect(Collectors.partitioningBy(
                            path -> Format.named(path.toString()).isPresent()));
        } catch (IOException failure) {
            throw unreadable(folder, failure);
        }
        List<Path> exports = requireNonNull(byIsExport.get(true));
        List<Path> others = requireNonNull(byIsExport.get(false));
        if (exports.isEmpty()) {
            throw new IllegalArgumentException("no file in " + folder + " ends in " + Format.EXTENSIONS);
        }
        if (!others.isEmpty()) {
            progress.note("Not read, since they are not named as exports: " + Plural.listed(others, "file"));
        }
        return exports;
    }

    private static boolean isHidden(Path path) {
        return ("/" + path).contains("/.");
    }

    /** JSONL is known by its first character, since exports exist that have it under any name. */
    static ExportFile of(Path path) {
        if (!Files.isRegularFile(path)) {
            throw new IllegalArgumentException("cannot read " + path + ": there is no such file or folder");
        }
        try (InputStream in = open(path, ProgressListener.NOBODY)) {
            boolean json = new String(in.readNBytes(64), UTF_8)
                    .replace("\uFEFF", "")
                    .strip()
                    .startsWith("{");
            Optional<Format> format = json ? Optional.of(Format.JSONL) : Format.named(path.toString());
            return new ExportFile(
                    path,
                    format.orElseThrow(() -> new IllegalArgumentException(
                            "cannot read " + path + ": an export's name ends in " + Format.EXTENSIONS)));
        } catch (IOException failure) {
            throw unreadable(path, failure);
        }
    }

    /** Its bytes, unpacked if it is gzipped. */
    InputStream open(ProgressListener progress) throws IOException {
        return open(path, progress);
    }

    private static InputStream open(Path path, ProgressListener progress) throws IOException {
        progress.begin("bytes", Files.size(path));
        InputStream in = new BufferedInputStream(
                new FilterInputStream(Files.newInputStream(path)) {
                    @Override
                    public int read(byte[] into, int from, int most) throws IOException {
                        int read = super.read(into, from, most);
                        progress.advance(Math.max(0, read));
                        return read;
                    }
                },
                BUFFER_BYTES);
        in.mark(GZIP_MAGIC.length);
        boolean gzipped = Arrays.equals(in.readNBytes(GZIP_MAGIC.length), GZIP_MAGIC);
        in.reset();
        return gzipped ? new GZIPInputStream(in, BUFFER_BYTES) : in;
    }

    static IllegalArgumentException unreadable(Path path, Exception failure) {
        String reason = switch (failure) {
            case CharacterCodingException _ -> "it is not UTF-8 text; in a spreadsheet, save it as CSV UTF-8";
            case EOFException _, ZipException _ -> "its gzip data is cut short or damaged";
            case SQLException _ -> "it is not a Parquet file, or is cut short or damaged";
            case AccessDeniedException _ -> "permission denied";
            default -> failure.getMessage();
        };
        return new IllegalArgumentException("cannot read " + path + ": " + reason, failure);
    }
}
