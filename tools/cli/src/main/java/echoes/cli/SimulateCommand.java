package echoes.cli;

import echoes.analysis.export.Output;
import echoes.analysis.replay.Recording;
import echoes.cli.support.Job;
import echoes.cli.support.OutputOptions;
import echoes.cli.support.Ranges;
import echoes.cli.support.RulesOption;
import echoes.cli.support.Terminal;
import echoes.contracts.Json;
import echoes.contracts.event.Ending;
import echoes.simulator.Simulation;
import echoes.simulator.Tally;
import echoes.simulator.bot.BotKind;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Plays whole games through the services' own rules, with no stack.")
final class SimulateCommand extends Job {

    private static final int MAX_RUNS = 100_000_000;

    @Option(
            names = "--bot",
            paramLabel = "NAME",
            description = "Who plays: random (the default), greedy, planner, wind_blind or always_attacks.")
    BotKind bot = BotKind.RANDOM;

    @Option(names = "--ship", paramLabel = "ID", description = "A ship of world.json (default: its default_ship).")
    @Nullable
    String ship;

    @Mixin
    RulesOption gamedata;

    @Option(names = "--runs", paramLabel = "N", description = "Games to play (default: ${DEFAULT-VALUE}).")
    int runs = 1000;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The runs' seeds are S-0, S-1, ... (default: ${DEFAULT-VALUE}).")
    String seed = "1";

    @Option(
            names = "--abandon-after",
            paramLabel = "N",
            description = "Gives up each run that is still going after N actions.")
    @Nullable
    Integer abandonAfter;

    @Mixin
    OutputOptions export;

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    @Override
    protected void run(Terminal terminal) throws IOException {
        Ranges.require("--runs", runs, 1, MAX_RUNS);
        if (abandonAfter != null) {
            Ranges.require("--abandon-after", abandonAfter, 0, 100_000);
        }
        Output output = export.output(stdout);
        if (export.isGiven() && output.file() == null) {
            throw new IllegalArgumentException("--format needs --out, since the tally goes to standard output");
        }
        Simulation simulation = new Simulation(gamedata.rules(), bot, ship, abandonAfter);
        long start = System.nanoTime();
        terminal.begin("runs", runs);
        Tally tally;
        if (export.isGiven()) {
            Recording recording = new Recording(simulation, gamedata.bundle());
            output.write(recording.play(seed, runs, terminal));
            tally = recording.tally();
        } else {
            tally = simulation.play(seed, runs, () -> terminal.advance(1));
        }
        terminal.end();
        terminal.note("%,.0f events/s".formatted(tally.events() * 1e9 / (System.nanoTime() - start)));
        if (json) {
            print(Json.MAPPER.writeValueAsString(tally));
            return;
        }
        print("%,d runs, %,d actions, %,d events".formatted(tally.runs(), tally.actions(), tally.events()));
        for (Ending ending : Ending.values()) {
            print("%-10s %,d"
                    .formatted(
                            ending.name().toLowerCase(Locale.ROOT),
                            tally.endings().getOrDefault(ending, 0L)));
        }
        print("%-10s %,d".formatted("stuck", tally.stuck()));
    }
}
