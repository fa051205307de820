package echoes.cli.support;

import echoes.stack.RunningStack;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --data} option, mixed into each command that acts on a local stack. */
public final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "The stack's data folder (default: ${DEFAULT-VALUE}).")
    Path folder = Path.of("./data");

    public Path folder() {
        return folder;
    }

    /** The stack that is running on the folder. If there is none, the command fails with a line that says so. */
    public RunningStack stack() {
        return RunningStack.in(folder);
    }
}
