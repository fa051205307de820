package echoes.cli;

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
            defaultValue = "2000",
            description = "Seeds for each bot and ship (default: ${DEFAULT-VALUE}).")
    int runs;

    @Option(
            names = "--seed",
            paramLabel = "S",
            defaultValue = "1",
            description = "The runs' seeds are S-0, S-1, ... (default: ${DEFAULT-VALUE}).")
    String seed;

    @Option(names = "--json", description = "Prints one JSON array.")
    boolean json;

    @Mixin
    RulesOption gamedata;

    @Override
    public Integer call() throws IOException {
        Ranges.require("--runs", runs, 1, MOST_SEEDS);
        LocalGame.Rules rules = gamedata.rules();
        List<Balance.Finding> findings;
        try (Progress progress = new Progress("runs", (long) runs * Balance.runsPerSeed(rules))) {
            findings = Balance.measure(rules, seed, runs, () -> progress.add(1));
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
