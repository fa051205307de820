package echoes.cli;

import echoes.stack.DevMode;
import echoes.stack.Distribution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "dev",
        description = "Like up, with one service in Quarkus dev mode: it reloads when its sources change.")
final class DevCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SERVICE", description = "gateway, player, world, combat or mapgen.")
    String service;

    @Mixin
    ForegroundStack stack;

    @Override
    public Integer call() throws IOException, InterruptedException {
        DevMode dev = new DevMode(Path.of(System.getProperty("checkout")), service);
        return stack.run(new Distribution(Distribution.current().home(), dev), 1);
    }
}
