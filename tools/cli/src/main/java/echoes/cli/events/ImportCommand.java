package echoes.cli.events;

import echoes.analysis.Plural;
import echoes.analysis.imports.Importer;
import echoes.analysis.stream.Format;
import echoes.cli.support.ConnectionOptions;
import echoes.cli.support.Job;
import echoes.cli.support.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Verifies exports, and loads them into a stack: all, or nothing.")
final class ImportCommand extends Job {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Exports or folders of them: " + Format.EXTENSIONS + ".")
    List<Path> files;

    @Option(
            names = "--trust-other-rules",
            description = "Also loads runs that cannot be verified, since other rule code decided them.")
    boolean trustsOtherRules;

    @Mixin
    ConnectionOptions stack;

    @Override
    protected void run(Terminal terminal) throws IOException, InterruptedException {
        Importer.Imported imported = Importer.load(stack.stack(), files, trustsOtherRules, terminal);
        terminal.end();
        print(Plural.of(imported.runs(), "run") + " with " + Plural.of(imported.events(), "event") + ": "
                + Plural.of(imported.added(), "new event") + " loaded");
    }
}
