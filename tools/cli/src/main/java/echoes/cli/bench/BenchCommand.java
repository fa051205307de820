package echoes.cli.bench;

import echoes.cli.map.MapBench;
import echoes.cli.support.Ranges;
import echoes.contracts.Json;
import echoes.load.LoadScenarios;
import echoes.load.LongRuns;
import echoes.load.Stopwatch.Measurement;
import echoes.stack.Distribution;
import echoes.stack.Launcher;
import echoes.stack.LocalStack;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = "Drives bots through HTTP, and prints actions/s, p50 and p99.",
        subcommands = {MapBench.class, PeersCommand.class})
public final class BenchCommand implements Callable<Integer> {
    private static final Map<String, String> NO_LIMITS =
            Map.of("ECHOES_MOVEMENT_COOLDOWN", "0s", "ECHOES_RATE_LIMIT_ENABLED", "false");

    @Option(names = "--url", description = "A stack with the cooldown and rate limits off (default: a temporary one).")
    @Nullable
    URI url;

    @Option(names = "--players", paramLabel = "N", description = "Bots (default: ${DEFAULT-VALUE}).")
    int players = 512;

    @Option(names = "--connected", description = "Each bot has a stream open and acts every 5 s, instead of flat out.")
    boolean connected;

    @Option(
            names = "--routes",
            description = "Times each route, instead of play. The staff's need a token with both roles in STAFF_TOKEN.")
    boolean routes;

    @Option(
            names = "--uncached",
            description = "Also times the first action of long runs that no service has in memory.")
    boolean uncached;

    @Option(
            names = "--warmup",
            paramLabel = "SECONDS",
            description = "Play before measuring (default: ${DEFAULT-VALUE}).")
    int warmupSeconds = 120;

    @Option(names = "--seconds", paramLabel = "SECONDS", description = "Each measurement (default: ${DEFAULT-VALUE}).")
    int seconds = 20;

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Ranges.require("--players", players, 1, connected ? 20_000 : 4000);
        Ranges.require("--warmup", warmupSeconds, 0, 3600);
        Ranges.require("--seconds", seconds, 1, 3600);
        if (routes && connected) {
            throw new IllegalArgumentException("--routes cannot go with --connected");
        }
        if (uncached && (routes || connected || url != null)) {
            throw new IllegalArgumentException(
                    "--uncached restarts a stack of its own, and cannot go with --routes, --connected or --url");
        }
        Map<String, Measurement> rows =
                url != null ? measure(url) : uncached ? measureAfterRestart() : measureTemporaryStack();
        if (json) {
            System.out.println(Json.MAPPER.writeValueAsString(rows));
            return 0;
        }
        System.out.printf("%-38s %8s %9s %10s %9s %9s%n", "", "players", "actions", "actions/s", "p50 ms", "p99 ms");
        rows.forEach((name, row) -> System.out.printf(
                "%-38s %8d %9d %10.0f %9.1f %9.1f%n",
                name.replace('_', ' '),
                row.players(),
                row.actions(),
                row.actionsPerSecond(),
                row.p50Ms(),
                row.p99Ms()));
        return 0;
    }

    private Map<String, Measurement> measureTemporaryStack() throws IOException, InterruptedException {
        System.err.println("Starting a temporary stack");
        try (LocalStack stack = LocalStack.temporary(NO_LIMITS)) {
            return measure(stack.running().url());
        }
    }

    private Map<String, Measurement> measureAfterRestart() throws IOException, InterruptedException {
        Launcher launcher =
                new Launcher(Distribution.current(), Files.createTempDirectory("echoes-bench-"), 1, NO_LIMITS);
        try (LoadScenarios scenarios = new LoadScenarios(launcher.url(), BenchCommand::report)) {
            launcher.start();
            LongRuns runs = scenarios.longRuns();
            launcher.start();
            Map<String, Measurement> rows =
                    scenarios.flatOut(players, Duration.ofSeconds(warmupSeconds), Duration.ofSeconds(seconds));
            rows.put("uncached_long_run", runs.timeFirstActions());
            return rows;
        } finally {
            launcher.discard();
        }
    }

    private Map<String, Measurement> measure(URI gateway) throws InterruptedException {
        if (!"http".equals(gateway.getScheme()) || gateway.getHost() == null) {
            throw new IllegalArgumentException("--url must be like http://127.0.0.1:8080, not " + gateway);
        }
        Duration warmup = Duration.ofSeconds(warmupSeconds);
        Duration measured = Duration.ofSeconds(seconds);
        try (LoadScenarios scenarios = new LoadScenarios(gateway, BenchCommand::report)) {
            if (routes) {
                return scenarios.routes(System.getenv("STAFF_TOKEN"));
            }
            if (connected) {
                return Map.of("connected", scenarios.connected(players, warmup, measured));
            }
            return scenarios.flatOut(players, warmup, measured);
        }
    }

    private static void report(String line) {
        System.err.println(line);
    }
}
