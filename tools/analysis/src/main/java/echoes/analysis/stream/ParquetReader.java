package echoes.analysis.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.DuckDb;
import echoes.analysis.TempFolder;
import echoes.tools.ProgressListener;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a Parquet export through DuckDB, whatever types another tool has given its columns. */
final class ParquetReader implements ExportFiles.Batches {
    private record Numbered(long number, Cells cells) {}

    private final Path file;
    private final ProgressListener progress;
    private final TempFolder temp = new TempFolder();
    private final Connection duck;
    private final ResultSet rows;
    private boolean finished;

    ParquetReader(Path file, Set<String> only, ProgressListener progress) throws IOException, SQLException {
        this.file = file;
        this.progress = progress;
        this.duck = DuckDb.open(temp, "512MB");
        Header header =
                new Header(file, List.copyOf(DuckDb.columnTypes(duck, file).keySet()));
        Function<Column, String> text = column -> "#" + (header.placeOf(column) + 1) + "::varchar";
        String table = DuckDb.parquet(file);
        if (!only.isEmpty()) {
            table += " where %1$s is null or %1$s in (%2$s)"
                    .formatted(text.apply(Column.SUBJECT), DuckDb.literals(only));
        }
        try (ResultSet count = duck.createStatement().executeQuery("select count(*) from " + table)) {
            count.next();
            progress.begin("rows", count.getLong(1));
        }
        String columns = Column.ALL.stream().map(text).collect(Collectors.joining(", "));
        this.rows = duck.createStatement().executeQuery("select " + columns + ", file_row_number + 1 from " + table);
    }

    @Override
    public @Nullable Supplier<List<Row>> next() throws SQLException {
        List<Numbered> batch = new ArrayList<>();
        while (!finished && batch.size() < Source.BATCH_ROWS) {
            finished = !rows.next();
            if (!finished) {
                batch.add(row());
            }
        }
        progress.advance(batch.size());
        return batch.isEmpty() ? null : () -> batch.stream().map(this::parse).toList();
    }

    private Numbered row() throws SQLException {
        Cells cells = new Cells();
        int index = 1;
        for (Column column : Column.ALL) {
            String text = rows.getString(index++);
            cells.set(column, text == null || text.isEmpty() ? null : text.getBytes(UTF_8));
        }
        return new Numbered(rows.getLong(index), cells);
    }

    private Row parse(Numbered row) {
        try {
            return ExportFiles.row(row.cells());
        } catch (RuntimeException mistake) {
            throw ExportFiles.damage(file + ", row " + row.number(), mistake);
        }
    }

    @Override
    public void close() throws SQLException {
        try (temp) {
            duck.close();
        }
    }
}
