package echoes.analysis.sql;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.analysis.DuckDb;
import echoes.analysis.Plural;
import echoes.analysis.TempFolder;
import echoes.analysis.stream.Column;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.contracts.Json;
import echoes.eventsourcing.RunId;
import echoes.tools.ProgressListener;
import echoes.tools.TextResources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** DuckDB with views of some events. They are in Parquet: the user's own file, or a copy that goes when closed. */
public final class Warehouse implements AutoCloseable {
    private static final String MEMORY = "2GB";

    private final TempFolder temp = new TempFolder();
    private final Connection duck;

    private Warehouse() throws IOException, SQLException {
        this.duck = DuckDb.open(temp, MEMORY);
    }

    public static Warehouse of(Source source, Selection selection, ProgressListener progress) throws IOException {
        try {
            Warehouse warehouse = new Warehouse();
            try {
                warehouse.createViews(source, selection);
                warehouse.requireRuns(selection.runs());
                warehouse.tellOfUnknownRuns(selection, progress);
                return warehouse;
            } catch (IOException | SQLException | RuntimeException failure) {
                warehouse.close();
                throw failure;
            }
        } catch (SQLException failure) {
            throw new IllegalArgumentException("cannot read the events: " + DuckDb.reason(failure), failure);
        }
    }

    private void createViews(Source source, Selection selection) throws IOException, SQLException {
        Path file = InputFile.of(source, selection, duck, temp);
        String columns = Column.ALL.stream().map(Column::key).collect(Collectors.joining(", "));
        DuckDb.execute(duck, "create schema input");
        DuckDb.execute(duck, "create view input.records as select " + columns + " from " + DuckDb.parquet(file));
        DuckDb.execute(duck, Conditions.macros(selection));
        Upcasting.register(duck);
        DuckDb.execute(duck, TextResources.text(Warehouse.class, "records.sql"));
        for (String view : TypedViews.statements()) {
            DuckDb.execute(duck, view);
        }
        DuckDb.execute(duck, TextResources.text(Warehouse.class, "views.sql"));
    }

    private void requireRuns(Set<RunId> named) throws IOException {
        for (RunId run : named) {
            if (list("from input.runs where run_id = " + DuckDb.literal(run)).isEmpty()) {
                throw new IllegalArgumentException("there is no run " + run);
            }
        }
    }

    /** To leave such runs out of a filter by player or origin, or to count them in, would be a guess. */
    private void tellOfUnknownRuns(Selection selection, ProgressListener progress) throws IOException {
        long runs =
                list("select count(distinct run_id) as runs from events semi join (from input.runs where origin is null) using (run_id)")
                        .getFirst()
                        .path("runs")
                        .asLong();
        String unknown =
                "lacks the RunStarted of " + Plural.of(runs, "run") + ", so their origin and player are not known";
        String remedy = "Add the earlier exports to --from; in sql, --since then chooses the time.";
        if (runs > 0 && selection.goesByStart()) {
            throw new IllegalArgumentException(
                    "cannot filter by --origin or --player: the input " + unknown + ". " + remedy);
        } else if (runs > 0) {
            progress.note("The input " + unknown + ", and a total by either leaves them out. " + remedy);
        }
    }

    /** Runs one or more statements, and streams the last one's rows. A mistake is DuckDB's own message. */
    public void query(String sql, RowSink results) throws IOException {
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
            throw new IllegalArgumentException(DuckDb.reason(mistake), mistake);
        }
    }

    /** For a query with few rows. */
    public List<JsonNode> list(String sql) throws IOException {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        query(sql, RowSink.Style.JSONL.to(lines));
        return Json.MAPPER
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(lines.toByteArray())
                .readAll();
    }

    @Override
    public void close() {
        try (temp) {
            duck.close();
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
