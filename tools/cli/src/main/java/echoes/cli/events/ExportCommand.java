package echoes.cli.events;

import echoes.analysis.Plural;
import echoes.analysis.export.IncrementalExport;
import echoes.analysis.export.Output;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.cli.support.EventOptions;
import echoes.cli.support.Job;
import echoes.cli.support.OutputOptions;
import echoes.cli.support.SourceOptions;
import echoes.cli.support.Terminal;
import echoes.tools.ProgressListener;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes the game data, and then each event once, each run in order.")
final class ExportCommand extends Job {
    @Mixin
    OutputOptions to;

    @Option(
            names = "--cursor",
            paramLabel = "FILE",
            description = "Exports only what is new since the last export with this file, which it creates.")
    @Nullable
    Path cursor;

    @Mixin
    EventOptions events;

    @Mixin
    SourceOptions from;

    @Override
    protected void run(Terminal terminal) throws IOException {
        long count = export(events.selection(), to.output(stdout), terminal);
        terminal.end();
        terminal.note(Plural.of(count, "event"));
    }

    private long export(Selection selection, Output output, ProgressListener progress) throws IOException {
        if (cursor == null) {
            try (Source source = from.open(selection.runs(), progress)) {
                return output.write(EventHistory.whole(source, selection));
            }
        }
        if (!from.files().isEmpty()) {
            throw new IllegalArgumentException("--cursor follows a stack, and cannot go with --from");
        }
        return IncrementalExport.export(from.stack(), selection, output, cursor, progress);
    }
}
