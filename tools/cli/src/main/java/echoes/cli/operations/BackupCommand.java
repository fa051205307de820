package echoes.cli.operations;

import echoes.operations.Backup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = "Writes one snapshot of every run and account, while people play, and prints its path.")
final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", description = "A new file, or a folder to put one in.")
    Path path;

    @Mixin
    InstallationOptions target;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return target.run(installation -> System.out.println(Backup.write(installation, path)));
    }
}
