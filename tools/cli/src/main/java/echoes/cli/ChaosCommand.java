package echoes.cli;

import echoes.chaos.Campaign;
import echoes.chaos.Fault;
import echoes.chaos.Findings;
import echoes.chaos.Plan;
import echoes.cli.support.Ranges;
import echoes.contracts.Json;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "chaos",
        description = "Has bots play on a stack of its own through faults, and checks that nothing is lost or doubled.")
final class ChaosCommand implements Callable<Integer> {
    @Option(
            names = "--faults",
            paramLabel = "N",
            description = "At least this many, and each kind once (default: ${DEFAULT-VALUE}).")
    int faults = 200;

    @Option(
            names = "--actions",
            paramLabel = "N",
            description = "At least this many acknowledged actions (default: ${DEFAULT-VALUE}).")
    long actions = 1_000_000;

    @Option(
            names = "--soak",
            paramLabel = "MINUTES",
            description = "At least this long with no process ended (default: ${DEFAULT-VALUE}).")
    int soakMinutes = 30;

    @Option(
            names = "--only",
            paramLabel = "FAULT",
            split = ",",
            description =
                    "The short form: just these, in order, in place of the three above. Of: ${COMPLETION-CANDIDATES}.")
    List<Fault> only = new ArrayList<>();

    @Option(
            names = "--outage",
            paramLabel = "SECONDS",
            description = "How long a server is away (default: ${DEFAULT-VALUE}).")
    int outageSeconds = 90;

    @Option(names = "--players", paramLabel = "N", description = "Bots (default: ${DEFAULT-VALUE}).")
    int players = 192;

    @Option(names = "--seed", paramLabel = "S", description = "Chooses the games and the faults (default: any).")
    String seed = Long.toHexString(new Random().nextLong());

    @Option(
            names = "--keep",
            paramLabel = "DIR",
            description =
                    "A new folder for the stack, its logs and every answer (default: a temporary one, kept only after a failure).")
    @Nullable
    Path keep;

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Ranges.require("--faults", faults, 0, 100_000);
        Ranges.require("--actions", actions, 0, 100_000_000);
        Ranges.require("--soak", soakMinutes, 0, 1440);
        Ranges.require("--outage", outageSeconds, 1, 600);
        Ranges.require("--players", players, 3, 1000);
        if (keep != null && Files.exists(keep)) {
            throw new IllegalArgumentException("--keep must name a new folder, and " + keep + " exists");
        }
        Plan plan = new Plan(
                seed,
                players,
                faults,
                actions,
                Duration.ofMinutes(soakMinutes),
                Duration.ofSeconds(outageSeconds),
                only);
        Path folder = keep == null ? Files.createTempDirectory("echoes-chaos-") : keep;
        Findings findings = Campaign.run(plan, folder, keep != null, System.err::println);
        System.out.println(json ? Json.MAPPER.writeValueAsString(findings) : String.join("\n", findings.lines()));
        if (!findings.problems().isEmpty()) {
            throw new ToolFailure(findings.problems().getFirst() + "; the logs and answers are in " + folder);
        }
        return 0;
    }
}
