package echoes.analysis.sql;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.analysis.Duck;
import echoes.analysis.Resources;
import echoes.analysis.Scratch;
import echoes.analysis.export.Output;
import echoes.analysis.stream.ExportFiles;
import echoes.analysis.stream.History;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.contracts.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;

/** DuckDB with views of some events. They are in Parquet: the user's own file, or a copy that goes when closed. */
public final class Warehouse implements AutoCloseable {
    private static final String MEMORY = "2GB";

    private final Scratch scratch;
    private final Connection duck;

    private Warehouse(Scratch scratch, Path file) throws IOException {
        this.scratch = scratch;
        try {
            this.duck = Duck.open(scratch, MEMORY);
            Duck.execute(duck, "create view export_file as from read_parquet(" + Duck.file(file) + ")");
            Duck.execute(duck, Resources.text(Warehouse.class, "records.sql"));
            for (String view : TypedViews.statements()) {
                Duck.execute(duck, view);
            }
            Duck.execute(duck, Resources.text(Warehouse.class, "views.sql"));
        } catch (SQLException failure) {
            throw new IllegalArgumentException(file + " is not an export: " + Duck.reason(failure), failure);
        }
    }

    public static Warehouse of(Source source, Selection selection) throws IOException {
        Scratch scratch = new Scratch();
        Optional<Path> inPlace = source instanceof ExportFiles exports && selection.equals(Selection.ALL)
                ? exports.onlyParquet()
                : Optional.empty();
        Path file = inPlace.orElse(scratch.resolve("events.parquet"));
        if (inPlace.isEmpty()) {
            Output.to(file).write(History.asItIs(source, selection));
        }
        return new Warehouse(scratch, file);
    }

    /** Runs one or more statements, and streams the last one's rows. A mistake is DuckDB's own message. */
    public void query(String sql, Results results) throws IOException {
        try (Statement statement = duck.createStatement()) {
            if (statement.execute(sql)) {
                try (ResultSet rows = statement.getResultSet()) {
                    results.begin(Values.names(rows));
                    while (rows.next()) {
                        results.add(Values.of(rows));
                    }
                    results.end();
                }
            }
        } catch (SQLException mistake) {
            throw new IllegalArgumentException(Duck.reason(mistake), mistake);
        }
    }

    /** For a query with few rows. */
    public List<JsonNode> list(String sql) throws IOException {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        query(sql, Results.Style.JSONL.to(lines));
        return Json.MAPPER
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(lines.toByteArray())
                .readAll();
    }

    @Override
    public void close() {
        try (scratch) {
            duck.close();
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
