package echoes.cli.bench;

import echoes.cli.map.MapBench;
import echoes.contracts.Json;
import echoes.stack.LocalStack;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = "Drives bots through HTTP, and prints actions/s, p50 and p99.",
        subcommands = MapBench.class)
public final class Bench implements Callable<Integer> {
    record Report(Measurement onePlayer, Measurement saturation) {}

    private static final Map<String, String> UNHURRIED =
            Map.of("ECHOES_MOVEMENT_COOLDOWN", "0s", "ECHOES_RATE_LIMIT_ENABLED", "false");

    @Option(names = "--url", description = "A stack with the cooldown and rate limits off (default: a temporary one).")
    @Nullable
    URI url;

    @Option(
            names = "--players",
            paramLabel = "N",
            defaultValue = "512",
            description = "Bots at saturation (default: ${DEFAULT-VALUE}).")
    int players;

    @Option(
            names = "--warmup",
            paramLabel = "SECONDS",
            defaultValue = "120",
            description = "Play before measuring (default: ${DEFAULT-VALUE}).")
    int warmupSeconds;

    @Option(
            names = "--seconds",
            paramLabel = "SECONDS",
            defaultValue = "20",
            description = "Each measurement (default: ${DEFAULT-VALUE}).")
    int seconds;

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        requireRange("--players", players, 1, 4000);
        requireRange("--warmup", warmupSeconds, 0, 3600);
        requireRange("--seconds", seconds, 1, 3600);
        Report report = url == null ? measureTemporaryStack() : measure(url);
        if (json) {
            System.out.println(Json.MAPPER.writeValueAsString(report));
            return 0;
        }
        System.out.printf("%8s %10s %9s %9s%n", "players", "actions/s", "p50 ms", "p99 ms");
        for (Measurement row : List.of(report.onePlayer(), report.saturation())) {
            System.out.printf(
                    "%8d %10.0f %9.1f %9.1f%n", row.players(), row.actionsPerSecond(), row.p50Ms(), row.p99Ms());
        }
        return 0;
    }

    private Report measureTemporaryStack() throws IOException, InterruptedException {
        System.err.println("Starting a temporary stack");
        try (LocalStack stack = LocalStack.temporary(UNHURRIED)) {
            return measure(stack.running().url());
        }
    }

    private Report measure(URI gateway) throws InterruptedException {
        if (!"http".equals(gateway.getScheme()) || gateway.getHost() == null) {
            throw new IllegalArgumentException("--url must be like http://127.0.0.1:8080, not " + gateway);
        }
        Duration measured = Duration.ofSeconds(seconds);
        System.err.printf(
                "%d players: warming up for %d s, then measuring for %d s%n", players, warmupSeconds, seconds);
        Measurement saturation = Crowd.measure(gateway, players, Duration.ofSeconds(warmupSeconds), measured);
        System.err.println("One player");
        return new Report(
                Crowd.measure(gateway, 1, Duration.ofSeconds(warmupSeconds).dividedBy(10), measured), saturation);
    }

    private static void requireRange(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
