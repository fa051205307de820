package echoes.cli.analysis;

import echoes.analysis.Plural;
import echoes.analysis.stream.Source;
import echoes.analysis.verify.Verdict;
import echoes.analysis.verify.Verifier;
import echoes.cli.support.Job;
import echoes.cli.support.RunOptions;
import echoes.cli.support.SourceOptions;
import echoes.cli.support.Terminal;
import echoes.eventsourcing.RunId;
import echoes.tools.ProgressListener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Checks every run's order, decides it again from its commands, and compares the projections.")
final class VerifyCommand extends Job {
    @Option(names = "--run", paramLabel = "ID", split = ",", description = "Only these runs.")
    List<String> runs = new ArrayList<>();

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    @Mixin
    SourceOptions from;

    @Override
    protected void run(Terminal terminal) throws IOException, InterruptedException {
        Verdict verdict = verify(RunOptions.runs(runs), terminal);
        terminal.end();
        if (json) {
            printJson(verdict);
        } else {
            verdict.lines().forEach(this::print);
        }
        stdout.flush();
        if (!verdict.damaged().isEmpty()) {
            throw new IllegalArgumentException(Plural.of(verdict.damaged().size(), "damaged run") + "; the first is "
                    + verdict.damaged().getFirst());
        }
    }

    private Verdict verify(Set<RunId> only, ProgressListener progress) throws IOException, InterruptedException {
        if (from.files().isEmpty() && from.stack().database() != null) {
            return Verifier.verify(from.stack(), only, progress);
        }
        try (Source source = from.open(only, progress)) {
            return Verifier.verify(source, only);
        }
    }
}
