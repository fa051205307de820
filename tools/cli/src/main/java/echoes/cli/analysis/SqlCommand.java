package echoes.cli.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.sql.RowSink;
import echoes.analysis.sql.Warehouse;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.cli.support.EventOptions;
import echoes.cli.support.Job;
import echoes.cli.support.SourceOptions;
import echoes.cli.support.Terminal;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sql",
        description =
                "Runs a DuckDB query over the events. \"show tables\" lists the views, and \"describe runs\" one.")
final class SqlCommand extends Job {
    @Parameters(paramLabel = "QUERY", description = "The query, or - to read it from standard input.")
    String query;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv or jsonl.")
    RowSink.Style format = RowSink.Style.TABLE;

    @Mixin
    EventOptions events;

    @Mixin
    SourceOptions from;

    @Override
    protected void run(Terminal terminal) throws IOException {
        String sql = query.equals("-") ? new String(System.in.readAllBytes(), UTF_8) : query;
        if (sql.isBlank()) {
            throw new IllegalArgumentException("the query is empty");
        }
        Selection selection = events.selection();
        try (Source source = from.open(selection.runs(), terminal);
                Warehouse warehouse = Warehouse.of(source, selection, terminal)) {
            terminal.end();
            warehouse.query(sql, format.to(stdout));
        }
    }
}
