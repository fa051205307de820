package echoes.cli.operations;

import echoes.cli.support.DataOption;
import echoes.stack.Scaling;
import echoes.tools.Polling;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "scale",
        description = "Changes how many processes of each service a local stack has, while people play.")
final class ScaleCommand implements Callable<Integer> {
    @Parameters(paramLabel = "N", description = "Processes of each service.")
    int replicas;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws InterruptedException {
        Scaling.ask(data.stack(), replicas);
        Polling.until(
                Duration.ofMinutes(3), "not every replica is ready", () -> Scaling.hasReached(data.stack(), replicas));
        return 0;
    }
}
