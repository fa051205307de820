package echoes.cli.analysis;

import echoes.analysis.replay.Replay;
import echoes.analysis.stream.Source;
import echoes.cli.support.Job;
import echoes.cli.support.RunOptions;
import echoes.cli.support.SourceOptions;
import echoes.cli.support.Terminal;
import echoes.eventsourcing.RunId;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Prints a run's state at some point, as JSON, or its story up to there.")
final class ReplayCommand extends Job {
    @Parameters(paramLabel = "RUN", description = "The run's id.")
    String run;

    @Option(names = "--at", paramLabel = "SEQ", description = "The point (default: the latest).")
    @Nullable
    Integer at;

    @Option(names = "--story", description = "Tells what happened, turn by turn.")
    boolean story;

    @Mixin
    SourceOptions from;

    @Override
    protected void run(Terminal terminal) throws IOException {
        RunId id = new RunId(RunOptions.id("RUN", run));
        try (Source source = from.open(Set.of(id), terminal)) {
            Replay replay = new Replay(source, id);
            terminal.end();
            if (story) {
                replay.tell(at, this::print);
            } else {
                printJson(replay.stateAt(at));
            }
        }
    }
}
