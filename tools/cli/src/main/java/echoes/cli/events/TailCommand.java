package echoes.cli.events;

import echoes.analysis.export.Output;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.StreamFollower;
import echoes.cli.support.ConnectionOptions;
import echoes.cli.support.EventOptions;
import echoes.cli.support.Job;
import echoes.cli.support.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tail", description = "Prints events as they happen, as JSONL. With --since, it starts in the past.")
final class TailCommand extends Job {
    @Option(names = "--limit", paramLabel = "N", description = "Stops after this many events.")
    long left = Long.MAX_VALUE;

    @Mixin
    EventOptions events;

    @Mixin
    ConnectionOptions stack;

    @Override
    protected void run(Terminal terminal) throws IOException, InterruptedException {
        Selection selection = events.selection();
        if (left < 1) {
            throw new IllegalArgumentException("--limit must be 1 or more");
        }
        Instant until = selection.until();
        if (until != null) {
            throw new IllegalArgumentException("tail has no --until; use --limit, or events export");
        }
        StreamFollower.follow(stack.stack(), selection, terminal, this::show);
    }

    private boolean show(List<Row> rows) {
        List<Row> shown = rows.stream().limit(left).toList();
        try {
            stdout.write(Output.jsonLines(shown));
            stdout.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        left -= shown.size();
        return left > 0;
    }
}
