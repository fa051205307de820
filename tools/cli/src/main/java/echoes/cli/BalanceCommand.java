package echoes.cli;

import echoes.cli.support.Ranges;
import echoes.cli.support.RulesOption;
import echoes.cli.support.Terminal;
import echoes.contracts.Json;
import echoes.simulator.Balance;
import echoes.simulator.LocalGame;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "balance", description = "Measures the game against its balance targets, and fails if it misses one.")
final class BalanceCommand implements Callable<Integer> {
    private static final int MOST_SEEDS = 20_000;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Seeds for each bot and ship (default: ${DEFAULT-VALUE}).")
    int runs = 2000;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The runs' seeds are S-0, S-1, ... (default: ${DEFAULT-VALUE}).")
    String seed = "1";

    @Option(names = "--json", description = "Prints one JSON array.")
    boolean json;

    @Mixin
    RulesOption gamedata;

    @Override
    public Integer call() throws IOException {
        Ranges.require("--runs", runs, 1, MOST_SEEDS);
        LocalGame.Rules rules = gamedata.rules();
        List<Balance.Finding> findings;
        try (Terminal progress = new Terminal()) {
            progress.begin("runs", (long) runs * Balance.runsPerSeed(rules));
            findings = Balance.measure(rules, seed, runs, () -> progress.advance(1));
        }
        if (json) {
            System.out.println(Json.MAPPER.writeValueAsString(findings));
        } else {
            findings.forEach(BalanceCommand::print);
        }
        long missed = findings.stream().filter(finding -> !finding.met()).count();
        if (missed > 0) {
            throw new IllegalArgumentException(missed + " of " + findings.size() + " balance targets were missed");
        }
        return 0;
    }

    private static void print(Balance.Finding finding) {
        System.out.printf(
                Locale.ROOT,
                "%-44s %6.1f   %4.1f to %5.1f   %s%n",
                finding.measure(),
                finding.value(),
                finding.least(),
                finding.most(),
                finding.met() ? "met" : "MISSED");
    }
}
