package echoes.cli.map;

import echoes.contracts.Json;
import echoes.contracts.event.MapEvent.TownGenerated;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.TownConfig;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "maps", description = "Times the map generators, warm, on one thread.")
public final class MapBench implements Runnable {
    private static final String PRESET = "v1-big";
    private static final int SEEDS = 200;
    private static final Duration WARM_UP = Duration.ofSeconds(4);

    record Timing(double meanMs, double p50Ms, double p99Ms) {}

    record Figures(Timing town, Timing tenfoldTown, Timing expedition, double tenfoldRatio, int largestEventBytes) {}

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    @Spec
    CommandSpec spec;

    /** Keeps each result alive, so the compiler cannot skip making it. */
    volatile @Nullable Object made;

    @Override
    public void run() {
        Figures figures = measure(Bundle.builtIn().data());
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Json.MAPPER.valueToTree(figures).toString());
        } else {
            print(out, PRESET + " town", figures.town);
            print(out, "with 10x the nodes", figures.tenfoldTown);
            print(out, "expedition", figures.expedition);
            out.printf(Locale.ROOT, "10x the nodes take %.1fx the time%n", figures.tenfoldRatio);
            out.printf(Locale.ROOT, "The largest %s event has %d bytes%n", PRESET, figures.largestEventBytes);
        }
        out.flush();
    }

    private Figures measure(GameData data) {
        TownConfig config = data.towns().preset(PRESET);
        SampleMap usual = new SampleMap(SampleMap.Kind.TOWN, PRESET, config, data);
        SampleMap tenfold = new SampleMap(SampleMap.Kind.TOWN, PRESET, config.withNodes(config.nodes() * 10), data);
        List<Town> towns = IntStream.range(0, SEEDS)
                .mapToObj(seed -> usual.town("" + seed))
                .toList();
        List<TownNode> entrances =
                towns.stream().map(SampleMap::firstExpedition).toList();
        int largest = towns.stream()
                .mapToInt(town -> Json.write(new TownGenerated(town)).length)
                .max()
                .orElseThrow();
        Timing town = time(seed -> usual.town("" + seed));
        Timing large = time(seed -> tenfold.town("" + seed));
        Timing expedition = time(seed -> usual.expedition("" + seed, entrances.get(seed)));
        return new Figures(town, large, expedition, large.meanMs / town.meanMs, largest);
    }

    private Timing time(IntFunction<Object> generator) {
        long warm = System.nanoTime() + WARM_UP.toNanos();
        for (int round = 0; System.nanoTime() - warm < 0; round++) {
            made = generator.apply(round % SEEDS);
        }
        double[] millis = new double[SEEDS];
        for (int seed = 0; seed < SEEDS; seed++) {
            long start = System.nanoTime();
            made = generator.apply(seed);
            millis[seed] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return new Timing(Arrays.stream(millis).sum() / SEEDS, millis[SEEDS / 2], millis[SEEDS * 99 / 100]);
    }

    private static void print(PrintWriter out, String what, Timing timing) {
        out.printf(
                Locale.ROOT,
                "%-20s mean %6.2f ms   p50 %6.2f ms   p99 %6.2f ms%n",
                what,
                timing.meanMs,
                timing.p50Ms,
                timing.p99Ms);
    }
}
