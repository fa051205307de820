package echoes.cli;

import echoes.contracts.Json;
import echoes.contracts.event.Ending;
import echoes.simulator.Simulation;
import echoes.simulator.Tally;
import echoes.simulator.bot.BotKind;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Plays whole games through the services' own rules, with no stack.")
final class Simulate implements Callable<Integer> {

    private static final int MAX_RUNS = 100_000_000;

    @Option(
            names = "--bot",
            paramLabel = "NAME",
            defaultValue = "random",
            description = "Who plays: random (the default), greedy, planner, wind_blind or always_attacks.")
    BotKind bot;

    @Option(names = "--ship", paramLabel = "ID", description = "A ship of world.json (default: its default_ship).")
    @Nullable
    String ship;

    @Mixin
    RulesOption gamedata;

    @Option(
            names = "--runs",
            paramLabel = "N",
            defaultValue = "1000",
            description = "Games to play (default: ${DEFAULT-VALUE}).")
    int runs;

    @Option(
            names = "--seed",
            paramLabel = "S",
            defaultValue = "1",
            description = "The runs' seeds are S-0, S-1, ... (default: ${DEFAULT-VALUE}).")
    String seed;

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (runs < 1 || runs > MAX_RUNS) {
            throw new IllegalArgumentException("--runs must be from 1 to " + MAX_RUNS + ", not " + runs);
        }
        Simulation simulation = new Simulation(gamedata.rules(), bot, ship);
        long start = System.nanoTime();
        Tally tally;
        try (Progress progress = new Progress("runs", runs)) {
            tally = simulation.play(seed, runs, () -> progress.add(1));
        }
        System.err.printf("%,.0f events/s%n", tally.events() * 1e9 / (System.nanoTime() - start));
        if (json) {
            System.out.println(Json.MAPPER.writeValueAsString(tally));
            return 0;
        }
        System.out.printf("%,d runs, %,d actions, %,d events%n", tally.runs(), tally.actions(), tally.events());
        for (Ending ending : Ending.values()) {
            System.out.printf(
                    "%-10s %,d%n",
                    ending.name().toLowerCase(Locale.ROOT), tally.endings().getOrDefault(ending, 0L));
        }
        System.out.printf("%-10s %,d%n", "stuck", tally.stuck());
        return 0;
    }
}
