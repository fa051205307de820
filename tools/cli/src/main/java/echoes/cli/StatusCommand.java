package echoes.cli;

import echoes.cli.support.DataOption;
import echoes.contracts.Json;
import echoes.stack.StackStatus;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "status", description = "Shows a local stack's processes, with their health and lag.")
final class StatusCommand implements Callable<Integer> {
    private static final String ROW = "%-10s %8s %6s  %-8s %6s%n";

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws InterruptedException, IOException {
        StackStatus status = StackStatus.of(data.stack());
        if (json) {
            System.out.println(Json.MAPPER.writeValueAsString(status));
            return 0;
        }
        System.out.println(status.url() + (status.playable() ? " is playable" : " is not playable"));
        System.out.printf(ROW, "NAME", "PID", "PORT", "HEALTH", "LAG");
        for (StackStatus.Entry entry : status.processes()) {
            System.out.printf(
                    ROW, entry.label(), entry.pid(), entry.port(), entry.health(), Objects.toString(entry.lag(), "-"));
        }
        return 0;
    }
}
