package echoes.cli.operations;

import echoes.eventsourcing.postgres.MaintenanceTable;
import echoes.operations.MaintenanceSwitch;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "maintenance",
        description = "Refuses players' actions with a notice, or lets them play again, and prints how it stands.")
final class MaintenanceCommand implements Callable<Integer> {
    enum Position {
        ON,
        OFF
    }

    @Parameters(arity = "0..1", paramLabel = "on|off", description = "Left out, nothing changes.")
    @Nullable
    Position position;

    @Option(names = "--notice", paramLabel = "TEXT", description = "What players read.")
    String notice = "The game is closed for maintenance. Your run is safe; try again in a few minutes.";

    @Mixin
    InstallationOptions target;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return target.run(installation -> {
            MaintenanceSwitch maintenance = new MaintenanceSwitch(installation);
            if (position == Position.ON) {
                maintenance.on(notice);
            } else if (position == Position.OFF) {
                maintenance.off();
            }
            MaintenanceTable.State state = maintenance.state();
            System.out.println(state.halted() ? "halted" : state.notice() == null ? "off" : "on: " + state.notice());
        });
    }
}
