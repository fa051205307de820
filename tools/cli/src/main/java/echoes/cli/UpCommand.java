package echoes.cli;

import echoes.stack.Distribution;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "up", description = "Runs Kafka, PostgreSQL and the five services until Ctrl-C.")
final class UpCommand implements Callable<Integer> {
    @Option(
            names = "--replicas",
            paramLabel = "N",
            description = "Processes of each service (default: ${DEFAULT-VALUE}).")
    int replicas = 1;

    @Mixin
    ForegroundStack stack;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return stack.run(Distribution.current(), replicas);
    }
}
