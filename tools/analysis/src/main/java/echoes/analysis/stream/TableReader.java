package echoes.analysis.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.Duck;
import echoes.analysis.Scratch;
import echoes.analysis.Watcher;
import echoes.eventsourcing.RunId;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a Parquet or CSV export, through DuckDB. */
final class TableReader implements ExportFiles.Batches {

    private final Path file;
    private final Watcher watcher;
    private final Scratch scratch = new Scratch();
    private final Connection duck;
    private final ResultSet rows;
    private long rowsRead;
    private boolean finished;

    TableReader(Path file, Set<RunId> only, Watcher watcher) throws IOException, SQLException {
        this.file = file;
        this.watcher = watcher;
        this.duck = Duck.open(scratch, "512MB");
        // Lenient, so that line endings may be mixed, and a short line reaches the check that names it.
        boolean parquet = Format.of(file) == Format.PARQUET;
        String table = parquet
                ? "read_parquet(" + Duck.file(file) + ")"
                : "read_csv(" + Duck.file(file)
                        + ", header = true, all_varchar = true, strict_mode = false, delim = ',', null_padding = true, quote = '\"', escape = '\"')";
        if (!only.isEmpty()) {
            table += only.stream()
                    .map(Duck::literal)
                    .collect(Collectors.joining(", ", " where subject is null or subject in (", ")"));
        }
        try (ResultSet count = duck.createStatement().executeQuery("select count(*) from " + table)) {
            count.next();
            watcher.begin("rows", count.getLong(1));
        }
        String columns = Column.ALL.stream()
                .map(column -> parquet && column == Column.TIME
                        ? "strftime(time at time zone 'UTC', '%Y-%m-%dT%H:%M:%S.%fZ')"
                        : '"' + column.key() + "\"::varchar")
                .collect(Collectors.joining(", "));
        this.rows = duck.createStatement().executeQuery("select " + columns + " from " + table);
    }

    @Override
    public @Nullable Supplier<List<Row>> next() throws SQLException {
        long firstRow = rowsRead + 1;
        List<Cells> batch = new ArrayList<>();
        while (!finished && batch.size() < Source.BATCH_ROWS) {
            finished = !rows.next();
            if (!finished) {
                batch.add(cells());
            }
        }
        rowsRead += batch.size();
        watcher.advance(batch.size());
        return batch.isEmpty() ? null : () -> parse(batch, firstRow);
    }

    private Cells cells() throws SQLException {
        Cells cells = new Cells();
        int index = 1;
        for (Column column : Column.ALL) {
            String text = rows.getString(index++);
            cells.set(column, text == null ? null : text.getBytes(UTF_8));
        }
        return cells;
    }

    private List<Row> parse(List<Cells> batch, long firstRow) {
        List<Row> parsed = new ArrayList<>(batch.size());
        long number = firstRow;
        for (Cells cells : batch) {
            try {
                if (cells.bytes() > 0) {
                    parsed.add(ExportFiles.row(cells));
                }
                number++;
            } catch (RuntimeException mistake) {
                throw ExportFiles.damage(file + ", row " + number + " after the header", mistake);
            }
        }
        return parsed;
    }

    @Override
    public void close() throws SQLException {
        try (scratch) {
            duck.close();
        }
    }
}
