package echoes.cli.analysis;

import echoes.analysis.Watcher;
import echoes.analysis.stream.ExportFiles;
import echoes.analysis.stream.JournalSource;
import echoes.analysis.stream.KafkaSource;
import echoes.analysis.stream.Source;
import echoes.analysis.stream.Stack;
import echoes.eventsourcing.RunId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Names where events come from: a stack, or exports. */
public final class SourceOptions {
    @Mixin
    StackOptions stack;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "An export, in place of a stack: JSONL, .csv or .parquet. Can be repeated.")
    List<Path> files = new ArrayList<>();

    public List<Path> files() {
        if (!files.isEmpty() && stack.isRemote()) {
            throw new IllegalArgumentException("--from cannot go with a stack's addresses");
        }
        return files;
    }

    public Stack stack() throws IOException {
        return stack.stack();
    }

    /** @param only the runs that will be read, or none for all */
    public Source open(Set<RunId> only, Watcher watcher) throws IOException {
        if (!files().isEmpty()) {
            return new ExportFiles(files, watcher);
        }
        Stack named = stack();
        return only.isEmpty() || named.database() == null ? new KafkaSource(named, watcher) : new JournalSource(named);
    }
}
