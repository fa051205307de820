package echoes.cli.operations;

import echoes.operations.Republish;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "republish", description = "Restores Kafka from the journals. Players see a notice meanwhile.")
final class RepublishCommand implements Callable<Integer> {
    @Option(
            names = "--new-topics",
            description =
                    "Deletes the topics first, as is needed after the database has gone back in time, or to change their partitions.")
    boolean newTopics;

    @Mixin
    InstallationOptions target;

    @Mixin
    PartitionsOption partitions;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return target.runAndAwaitPlay(installation -> {
            Republish republish = new Republish(installation, partitions.count());
            long events = !newTopics
                    ? republish.run()
                    : partitions.isGiven() ? republish.intoNewTopics(partitions.count()) : republish.intoNewTopics();
            System.out.printf("Republished %,d events%n", events);
        });
    }
}
