package echoes.cli.bench;

import echoes.analysis.AtomicFile;
import echoes.cli.support.Ranges;
import echoes.stack.Distribution;
import echoes.stack.LocalStack;
import echoes.stack.Roles;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "peers",
        description = "Measures the runtime, Axon and Pekko Persistence side by side, on one temporary PostgreSQL.")
final class PeersCommand implements Callable<Integer> {
    @Option(names = "--rounds", paramLabel = "N", description = "Measurements of each (default: ${DEFAULT-VALUE}).")
    int rounds = 5;

    @Option(names = "--seconds", paramLabel = "SECONDS", description = "Each measurement (default: ${DEFAULT-VALUE}).")
    int seconds = 2;

    @Option(names = "--replay", description = "Measures replay alone.")
    boolean replay;

    @Option(names = "--chart", paramLabel = "FILE", description = "Also draws the results, as SVG.")
    @Nullable
    Path chart;

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Ranges.require("--rounds", rounds, 1, 100);
        Ranges.require("--seconds", seconds, 1, 600);
        try (AtomicFile picture = chart == null ? null : new AtomicFile(chart);
                LocalStack stack = LocalStack.temporary(Map.of())) {
            stack.stopServices();
            ProcessBuilder benchmark = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:+UseParallelGC",
                            "-Xms1g",
                            "-Xmx1g",
                            "--enable-native-access=ALL-UNNAMED",
                            "--sun-misc-unsafe-memory-access=allow",
                            "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                            "-jar",
                            Distribution.current().peersJar().toString(),
                            stack.running().postgres(),
                            stack.running().kafka(),
                            "" + rounds,
                            "" + seconds,
                            json ? "json" : "table",
                            picture == null ? "" : picture.path().toString(),
                            replay ? "replay" : "all")
                    .inheritIO();
            benchmark.environment().put("PGPASSWORD", stack.running().passwordOf(Roles.SUPERUSER));
            int status = benchmark.start().waitFor();
            if (status != 0) {
                throw new ToolFailure("the benchmark failed with status " + status + "; its output is above");
            }
            if (picture != null) {
                picture.publish();
            }
            return 0;
        }
    }
}
