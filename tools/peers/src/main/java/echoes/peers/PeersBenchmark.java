package echoes.peers;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.kafka.Cluster;
import echoes.peers.Contender.Setup;
import echoes.peers.PeerResults.Measure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.UUID;

/** The program that {@code ./echoes bench peers} starts. The systems share its JVM, and alternate in every round. */
public record PeersBenchmark(Servers servers, int rounds, Duration time) {
    private interface Trial {
        double rateOf(Setup setup, Duration time) throws InterruptedException;
    }

    private static final int SLOW_COMMIT_MICROS = 1000;
    private static final Duration TRIAL = Duration.ofSeconds(1);

    /**
     * The arguments are PostgreSQL's address, Kafka's address, the number of rounds, the seconds in each, "json" or
     * "table", the chart's file (or an empty string), and "all" or "replay".
     */
    public static void main(String[] arguments) throws InterruptedException, IOException {
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> abort(failure));
        var _ = ProcessHandle.current()
                .parent()
                .map(parent ->
                        parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
        Servers servers =
                new Servers(arguments[0], requireNonNull(System.getenv("PGPASSWORD")), Cluster.at(arguments[1]));
        PeerResults results = new PeersBenchmark(
                        servers, Integer.parseInt(arguments[2]), Duration.ofSeconds(Integer.parseInt(arguments[3])))
                .run(arguments[6].equals("all"));
        System.out.println(arguments[4].equals("json") ? Deposited.JSON.writeValueAsString(results) : results.table());
        if (!arguments[5].isEmpty()) {
            Files.writeString(Path.of(arguments[5]), BarChart.of(results));
        }
        System.exit(0);
    }

    /** A figure from a system that has failed would mean nothing. */
    @SuppressWarnings("CatchAndPrintStackTrace")
    static void abort(Throwable failure) {
        failure.printStackTrace();
        Runtime.getRuntime().halt(1);
    }

    private PeerResults run(boolean withCommands) throws InterruptedException {
        List<Setup> ours = EchoesContender.setups(servers, 1, 2, 4);
        List<Setup> axon = AxonContender.setups(servers);
        List<List<Setup>> all = List.of(ours, PekkoContender.setups(servers), axon);
        Map<String, Double> ratios = new LinkedHashMap<>();
        List<Measure> measures = new ArrayList<>();
        if (withCommands) {
            // Pekko's journal has no projection of its own to compare.
            measures.addAll(measureCommands(all, List.of(ours, axon), ratios));
        }
        measures.add(replay(all));
        ratios.put("replay_vs_best", measures.getLast().ratioTo("Pekko", "Axon"));
        return new PeerResults(Runtime.getRuntime().availableProcessors(), ratios, measures);
    }

    private List<Measure> measureCommands(
            List<List<Setup>> all, List<List<Setup>> projecting, Map<String, Double> ratios)
            throws InterruptedException {
        Trial commit = (setup, length) -> commands(setup, false, length);
        Trial project = (setup, length) -> commands(setup, true, length);

        warmUp(all, commit, time.multipliedBy(4));
        Measure committed = measure("commit", "Commands/s to the commit", all, commit);
        warmUp(projecting, project, time.multipliedBy(5));
        Measure projected =
                measure("projected", "Commands/s until a projection has seen the event", projecting, project);
        servers.delayCommits(SLOW_COMMIT_MICROS);
        Measure slowCommitted = measure("slow_commit", "Commands/s to the commit, which takes 1 ms more", all, commit);
        Measure slowProjected =
                measure("slow_projected", "Commands/s to a projection, with that commit", projecting, project);
        servers.delayCommits(0);

        ratios.put("commit_vs_pekko", committed.ratioTo("Pekko"));
        ratios.put("commit_vs_axon", committed.ratioTo("Axon"));
        ratios.put("projected_vs_axon", projected.ratioTo("Axon"));
        ratios.put("slow_commit_vs_pekko", slowCommitted.ratioTo("Pekko"));
        ratios.put("slow_commit_vs_axon", slowCommitted.ratioTo("Axon"));
        ratios.put("slow_projected_vs_axon", slowProjected.ratioTo("Axon"));
        return List.of(committed, projected, slowCommitted, slowProjected);
    }

    private double commands(Setup setup, boolean projected, Duration length) throws InterruptedException {
        servers.empty();
        return Measurement.commandsPerSecond(setup, projected, length);
    }

    private Measure replay(List<List<Setup>> systems) throws InterruptedException {
        servers.empty();
        List<UUID> runs = Measurement.newRuns();
        for (List<Setup> system : systems) {
            Measurement.store(system.getFirst(), runs);
        }
        servers.execute("vacuum analyze");
        Trial replay = (setup, _) -> Measurement.replayedPerSecond(setup, runs);
        for (int i = 0; i < 3; i++) {
            warmUp(systems, replay, time);
        }
        return measure("replay", "Events/s replayed from the store", systems, replay);
    }

    private static void warmUp(List<List<Setup>> systems, Trial trial, Duration length) throws InterruptedException {
        for (List<Setup> system : systems) {
            trial.rateOf(system.getFirst(), length);
        }
    }

    private Measure measure(String name, String title, List<List<Setup>> systems, Trial trial)
            throws InterruptedException {
        System.err.println(title);
        Map<Setup, List<Double>> rates = new LinkedHashMap<>();
        for (List<Setup> system : systems) {
            rates.put(best(system, trial), new ArrayList<>());
        }
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<Setup, List<Double>> each : rates.entrySet()) {
                each.getValue().add(trial.rateOf(each.getKey(), time));
            }
        }
        return new Measure(
                name,
                title,
                rates.entrySet().stream()
                        .map(each -> PeerResults.Score.of(each.getKey(), each.getValue()))
                        .toList());
    }

    private static Setup best(List<Setup> tunings, Trial trial) throws InterruptedException {
        NavigableMap<Double, Setup> byRate = new TreeMap<>();
        for (Setup setup : tunings) {
            double rate = trial.rateOf(setup, TRIAL);
            System.err.printf("  trying %s with %s: %,.0f%n", setup.system(), setup.tuning(), rate);
            byRate.put(rate, setup);
        }
        return byRate.lastEntry().getValue();
    }
}
