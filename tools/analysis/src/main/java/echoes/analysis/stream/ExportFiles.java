package echoes.analysis.stream;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import echoes.analysis.Parallel;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.tools.ProgressListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Exports, read one after another. A damaged record is an {@link IllegalArgumentException} that says where it is. */
public final class ExportFiles implements Source {
    /** One open file. Reading a batch is quick, and the work of parsing it can be done on any thread. */
    interface Batches extends AutoCloseable {
        @Nullable
        Supplier<List<Row>> next() throws IOException, SQLException;

        @Override
        void close() throws IOException, SQLException;
    }

    private final Deque<ExportFile> files;
    private final ProgressListener progress;
    private @Nullable Batches open;

    /** @param paths files, or folders of them */
    public ExportFiles(List<Path> paths, ProgressListener progress) {
        this.files = ExportFile.pathsAt(paths, progress).stream()
                .map(ExportFile::of)
                .collect(Collectors.toCollection(ArrayDeque::new));
        this.progress = progress;
    }

    /** The file, if there is just one and it is Parquet. */
    public Optional<Path> onlyParquet() {
        return files.stream()
                .filter(file -> files.size() == 1 && file.format() == Format.PARQUET)
                .map(ExportFile::path)
                .findAny();
    }

    @Override
    public Stream<List<Row>> read(Set<RunId> only) {
        Set<String> subjects = only.stream().map(RunId::toString).collect(Collectors.toSet());
        return Stream.generate(() -> next(subjects))
                .takeWhile(Optional::isPresent)
                .gather(Parallel.map(batch -> batch.orElseThrow().get()));
    }

    private Optional<Supplier<List<Row>>> next(Set<String> only) {
        for (ExportFile file = files.peek(); file != null; file = files.peek()) {
            try {
                if (open == null) {
                    open = switch (file.format()) {
                        case JSONL -> new JsonLinesReader(file, only, progress);
                        case CSV -> new CsvReader(file, only, progress);
                        case PARQUET -> new ParquetReader(file.path(), only, progress);
                    };
                }
                Supplier<List<Row>> batch = open.next();
                if (batch != null) {
                    return Optional.of(batch);
                }
            } catch (IOException | SQLException failure) {
                throw ExportFile.unreadable(file.path(), failure);
            }
            close();
            files.remove();
        }
        return Optional.empty();
    }

    /** Checks a record that has been outside the stack, and undoes what other tools may have done to its spelling. */
    static Row row(Cells cells) {
        if (cells.text(Column.TYPE).equals(Row.GAMEDATA)) {
            Row gamedata = Row.ofGamedata(cells.required(Column.DATA));
            if (!gamedata.id().equals(cells.text(Column.ID))) {
                throw new IllegalArgumentException("the game data does not have the hash that is its id");
            }
            return gamedata;
        }
        ValueNormalizer.restore(cells);
        EventDataCheck.restore(cells);
        Row row = Row.of(cells);
        EventEnvelope storable = row.envelope();
        if (storable.command() != null) {
            GameCatalogue.INSTANCE.decodeCommand(storable.command());
        }
        return row;
    }

    /** Whether a record can be passed over unchecked, as one of another run. */
    static boolean isOfAnotherRun(Cells cells, Set<String> only) {
        return !only.isEmpty() && cells.get(Column.SUBJECT) != null && !only.contains(cells.text(Column.SUBJECT));
    }

    static IllegalArgumentException damage(String where, Exception mistake) {
        Throwable cause = mistake instanceof UncheckedIOException ? requireNonNull(mistake.getCause()) : mistake;
        String reason = cause instanceof JacksonException json ? json.getOriginalMessage() : cause.getMessage();
        return new IllegalArgumentException(
                where + ": " + String.valueOf(reason).replaceAll("\\p{Cntrl}", " "), mistake);
    }

    @Override
    public void close() {
        try (Batches _ = open) {
            open = null;
        } catch (IOException | SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
