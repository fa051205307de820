package echoes.cli.operations;

import echoes.operations.Rebuild;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "rebuild",
        description = "Rebuilds the history and the projections from the journals, while people play.")
final class RebuildCommand implements Callable<Integer> {
    @Mixin
    InstallationOptions target;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return target.run(site -> {
            Rebuild.Result result = Rebuild.run(site);
            System.out.printf(
                    "Rebuilt %,d runs, and wrote or removed %,d events of the history%n",
                    result.runs(), result.repaired());
        });
    }
}
