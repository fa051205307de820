package echoes.cli.events;

import echoes.analysis.Plural;
import echoes.analysis.schema.SchemaFiles;
import echoes.cli.support.Job;
import echoes.cli.support.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "schemas", description = "Writes the JSON Schemas and the AsyncAPI document, from the contracts.")
final class SchemasCommand extends Job {
    @Option(names = "--out", paramLabel = "DIR", description = "The folder (default: ./schemas).")
    Path out = Path.of("schemas");

    @Option(names = "--force", description = "Writes them even if they break the schemas that are there.")
    boolean force;

    @Override
    protected void run(Terminal terminal) throws IOException {
        SchemaFiles files = new SchemaFiles(out);
        List<String> breaks = files.breaks();
        if (!force && !breaks.isEmpty()) {
            throw new IllegalArgumentException("stored events would not fit: " + String.join("; ", breaks));
        }
        terminal.note(Plural.of(files.write(), "file") + " in " + out);
    }
}
