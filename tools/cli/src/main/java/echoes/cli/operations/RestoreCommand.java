package echoes.cli.operations;

import echoes.operations.BackupFile;
import echoes.operations.Republish;
import echoes.operations.Restore;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.Callable;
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
            if (target.isRemote()) {
                return target.run(site -> report(Restore.into(archive, new Republish(site, partitions.count()))));
            }
            report(Restore.intoFolder(archive, target.data.folder(), new Console()));
            return 0;
        } catch (SQLException failure) {
            throw InstallationOptions.explain(failure);
        }
    }

    private static void report(long events) {
        System.out.printf("Restored %,d events%n", events);
    }
}
