package echoes.cli.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.AtomicFile;
import echoes.analysis.report.Report;
import echoes.analysis.sql.Warehouse;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.cli.support.Job;
import echoes.cli.support.RunOptions;
import echoes.cli.support.SourceOptions;
import echoes.cli.support.Terminal;
import echoes.tools.ProgressListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Writes one self-contained HTML page of charts about how the game is played.")
final class ReportCommand extends Job {
    @Option(names = "--out", paramLabel = "FILE", description = "The page (default: standard output).")
    @Nullable
    Path out;

    @Mixin
    RunOptions runs;

    @Mixin
    SourceOptions from;

    @Override
    protected void run(Terminal terminal) throws IOException {
        if (out == null) {
            stdout.write(page(terminal));
            return;
        }
        if (!String.valueOf(out.getFileName()).matches("(?i)[^.]*|.*\\.html?")) {
            throw new IllegalArgumentException("the report is HTML, so --out must end in .html, not '" + out + "'");
        }
        try (AtomicFile draft = new AtomicFile(out)) {
            Files.write(draft.path(), page(terminal));
            draft.publish();
        }
    }

    private byte[] page(ProgressListener progress) throws IOException {
        Selection selection = runs.selection();
        try (Source source = from.open(selection.runs(), progress);
                Warehouse warehouse = Warehouse.of(source, selection, progress)) {
            return Report.of(warehouse, selection).getBytes(UTF_8);
        }
    }
}
