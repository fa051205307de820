package echoes.cli.operations;

import echoes.cli.support.DataOption;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "restart",
        description = "Restarts a local stack's services, one replica at a time. With --replicas 2, play goes on.")
final class RestartCommand implements Callable<Integer> {
    @Mixin
    DataOption data;

    @Override
    public Integer call() throws InterruptedException {
        RollingRestart.run(data.stack());
        return 0;
    }
}
