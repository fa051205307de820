package echoes.cli.events;

import echoes.analysis.Plural;
import echoes.analysis.store.Importer;
import echoes.cli.analysis.Job;
import echoes.cli.analysis.StackOptions;
import echoes.cli.analysis.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Loads an export into a stack: all of it, or nothing.")
final class Import extends Job {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "JSONL, .csv or .parquet.")
    List<Path> files;

    @Mixin
    StackOptions stack;

    @Override
    protected void run(Terminal terminal) throws IOException, InterruptedException {
        Importer.Imported imported = Importer.load(stack.stack(), files, terminal);
        terminal.close();
        print(Plural.of(imported.runs(), "run") + " with " + Plural.of(imported.events(), "event") + ": "
                + Plural.of(imported.added(), "new event") + " loaded");
    }
}
