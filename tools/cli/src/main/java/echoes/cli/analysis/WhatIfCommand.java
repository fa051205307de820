package echoes.cli.analysis;

import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.analysis.whatif.Comparison;
import echoes.analysis.whatif.WhatIf;
import echoes.cli.support.Job;
import echoes.cli.support.RunOptions;
import echoes.cli.support.SourceOptions;
import echoes.cli.support.Terminal;
import echoes.contracts.gamedata.Bundle;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "whatif",
        description = "Plays recorded runs' seeds and choices under changed game data, and shows how they fare.")
final class WhatIfCommand extends Job {
    @Option(names = "--gamedata", paramLabel = "DIR", required = true, description = "A changed copy of gamedata/.")
    Path gamedata;

    @Option(names = "--show", paramLabel = "N", description = "The most runs to list (default: ${DEFAULT-VALUE}).")
    int show = 10;

    @Option(names = "--json", description = "Prints one JSON object, with every run.")
    boolean json;

    @Mixin
    RunOptions runs;

    @Mixin
    SourceOptions from;

    @Override
    protected void run(Terminal terminal) throws IOException {
        if (show < 0) {
            throw new IllegalArgumentException("--show must be 0 or more");
        }
        Bundle changed = Bundle.read(gamedata);
        Selection selection = runs.selection();
        try (Source source = from.open(selection.runs(), terminal)) {
            Comparison comparison = WhatIf.play(source, selection, changed);
            terminal.end();
            if (json) {
                printJson(comparison);
            } else {
                comparison.lines(show).forEach(this::print);
            }
        }
    }
}
