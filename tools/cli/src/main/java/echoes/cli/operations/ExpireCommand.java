package echoes.cli.operations;

import echoes.cli.support.Ranges;
import echoes.operations.Expiry;
import echoes.operations.Installation;
import echoes.operations.Republish;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "expire",
        description = "Deletes guests' idle runs for good. If there are any, players see a notice meanwhile.")
final class ExpireCommand implements Callable<Integer> {
    private static final int MAX_DAYS = 36_500;

    @Option(names = "--idle-days", paramLabel = "N", required = true, description = "Days since a run's last event.")
    int idleDays;

    @Option(names = "--dry-run", description = "Only counts them.")
    boolean dryRun;

    @Mixin
    InstallationOptions target;

    @Mixin
    PartitionsOption partitions;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Ranges.require("--idle-days", idleDays, 1, MAX_DAYS);
        return dryRun
                ? target.run(installation -> System.out.printf(
                        "Would expire %,d runs%n", expiry(installation).count()))
                : target.runAndAwaitPlay(installation -> System.out.printf(
                        "Expired %,d runs%n", expiry(installation).run()));
    }

    private Expiry expiry(Installation installation) {
        return new Expiry(new Republish(installation, partitions.count()), idleDays);
    }
}
