package echoes.analysis.export;

import echoes.analysis.DuckDb;
import echoes.analysis.TempFolder;
import echoes.analysis.stream.Column;
import echoes.analysis.stream.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionBuilder;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.jspecify.annotations.Nullable;

/** Streams rows into a Parquet file, as a table function that DuckDB copies from. */
final class Parquet implements DuckDBTableFunction<Object, Object, Object> {
    private static final Object NO_STATE = new Object();

    private final Iterator<List<Row>> batches;
    private Iterator<Row> waiting = Collections.emptyIterator();
    private @Nullable RuntimeException failure;

    private Parquet(Iterator<List<Row>> batches) {
        this.batches = batches;
    }

    static void write(Stream<List<Row>> batches, Path file) throws IOException {
        Parquet rows = new Parquet(batches.iterator());
        String columns = Column.ALL.stream()
                .map(column -> "\"%1$s\"::%2$s as \"%1$s\"".formatted(column.key(), column.sqlType()))
                .collect(Collectors.joining(", "));
        try (TempFolder temp = new TempFolder();
                Connection duck = DuckDb.open(temp, "512MB");
                DuckDBTableFunctionBuilder function = DuckDBFunctions.tableFunction()) {
            function.withName("export_rows").withFunction(rows).register(duck);
            DuckDb.execute(
                    duck,
                    "copy (select " + columns + " from export_rows()) to " + DuckDb.literal(file)
                            + " (format parquet, compression zstd, compression_level 1, row_group_size 65536)");
        } catch (SQLException cannot) {
            throw rows.failure != null
                    ? rows.failure
                    : new IllegalArgumentException("cannot write Parquet: " + DuckDb.reason(cannot), cannot);
        }
    }

    @Override
    public Object bind(DuckDBTableFunctionBindInfo table) {
        Column.ALL.forEach(column -> table.addResultColumn(column.key(), String.class));
        return NO_STATE;
    }

    @Override
    public Object init(DuckDBTableFunctionInitInfo scan) {
        scan.setMaxThreads(1);
        return NO_STATE;
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo call, DuckDBDataChunkWriter chunk) {
        List<Row> rows = take((int) chunk.capacity());
        int index = 0;
        for (Column column : Column.ALL) {
            byte[] @Nullable [] values = new byte[rows.size()][];
            for (int row = 0; row < values.length; row++) {
                values[row] = rows.get(row).cells().get(column);
            }
            chunk.vector(index++).setStringUtf8Batch(0, values);
        }
        return rows.size();
    }

    private List<Row> take(int most) {
        List<Row> rows = new ArrayList<>(most);
        try {
            while (rows.size() < most && (waiting.hasNext() || batches.hasNext())) {
                if (waiting.hasNext()) {
                    rows.add(waiting.next());
                } else {
                    waiting = batches.next().iterator();
                }
            }
        } catch (RuntimeException ours) {
            // DuckDB would pass on only its message, wrapped in its own.
            failure = ours;
            throw ours;
        }
        return rows;
    }
}
