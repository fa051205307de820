package echoes.cli.operations;

import echoes.cli.support.Terminal;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.operations.BackupFile;
import echoes.operations.Installation;
import echoes.operations.Republish;
import echoes.operations.Restore;
import echoes.stack.Distribution;
import echoes.stack.LocalStack;
import echoes.stack.StackOptions;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Loads a backup into an empty data folder, before up, or into a new remote stack.")
final class RestoreCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", description = "The backup.")
    Path path;

    @Mixin
    InstallationOptions target;

    @Mixin
    PartitionsOption partitions;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try {
            BackupFile archive = BackupFile.open(path);
            if (target.stack.isRemote()) {
                return target.run(
                        installation -> report(Restore.into(archive, new Republish(installation, partitions.count()))));
            }
            report(intoFolder(archive, target.stack.folder()));
            return 0;
        } catch (SQLException failure) {
            throw SqlSession.unchecked(failure);
        }
    }

    /** Starts a stack on the folder, so that its services make their tables, and stops it again. */
    private static long intoFolder(BackupFile archive, Path folder) throws IOException, InterruptedException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                if (files.findAny().isPresent()) {
                    throw new ToolFailure(folder + " is not empty; restore into a new folder, named with --data");
                }
            }
        }
        // These processes live for seconds, so the optimising compiler would only slow them.
        StackOptions options =
                StackOptions.isolated(folder, Map.of("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1"), null);
        try (Terminal terminal = new Terminal();
                LocalStack stack = LocalStack.start(Distribution.current(), options, terminal::note)) {
            stack.setTemporary(true);
            stack.stopServices();
            try (Installation installation = new Installation(stack.running().connection(), terminal)) {
                long events = Restore.into(archive, new Republish(installation, LocalStack.PARTITIONS));
                stack.setTemporary(false);
                return events;
            }
        }
    }

    private static void report(long events) {
        System.out.printf("Restored %,d events%n", events);
    }
}
