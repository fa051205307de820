package echoes.cli.support;

import echoes.analysis.stream.ExportFiles;
import echoes.analysis.stream.Format;
import echoes.analysis.stream.JournalSource;
import echoes.analysis.stream.KafkaSource;
import echoes.analysis.stream.Source;
import echoes.eventsourcing.RunId;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Names where events come from: a stack, or exports. */
public final class SourceOptions {
    @Mixin
    ConnectionOptions stack;

    @Option(
            names = "--from",
            paramLabel = "PATH",
            arity = "1..*",
            parameterConsumer = Paths.class,
            description = "Exports or folders of them, in place of a stack: " + Format.EXTENSIONS + ".")
    List<Path> files = new ArrayList<>();

    /** Takes arguments for as long as they name files, so that a query or a run's id may follow them. */
    static final class Paths implements IParameterConsumer {
        @Override
        public void consumeParameters(java.util.Stack<String> arguments, ArgSpec option, CommandSpec command) {
            if (arguments.isEmpty() || arguments.peek().startsWith("--")) {
                throw new ParameterException(command.commandLine(), "--from needs a file or a folder");
            }
            List<Path> paths = new ArrayList<>(option.<List<Path>>getValue());
            do {
                paths.add(Path.of(arguments.pop()));
            } while (!arguments.isEmpty() && isPath(arguments.peek()));
            option.setValue(paths);
        }

        private static boolean isPath(String argument) {
            return !argument.startsWith("-")
                    && (new File(argument).exists() || Format.named(argument).isPresent());
        }
    }

    public List<Path> files() {
        if (!files.isEmpty() && stack.isRemote()) {
            throw new IllegalArgumentException("--from cannot go with a stack's addresses");
        }
        return files;
    }

    public StackConnection stack() throws IOException {
        return stack.stack();
    }

    /** @param only the runs that will be read, or none for all */
    public Source open(Set<RunId> only, ProgressListener progress) throws IOException {
        if (!files().isEmpty()) {
            return new ExportFiles(files, progress);
        }
        StackConnection named = stack();
        return only.isEmpty() || named.database() == null ? new KafkaSource(named, progress) : new JournalSource(named);
    }
}
