package echoes.cli.operations;

import echoes.cli.DataOption;
import echoes.operations.RollingRestart;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "restart",
        description = "Restarts a local stack's services, one replica at a time. With --replicas 2, play goes on.")
final class RestartCommand implements Callable<Integer> {
    @Mixin
    DataOption data;

    @Override
    public Integer call() throws SQLException, InterruptedException {
        RollingRestart.run(data.stack(), new Console());
        return 0;
    }
}
