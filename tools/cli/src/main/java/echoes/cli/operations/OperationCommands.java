package echoes.cli.operations;

import java.util.List;

/** The commands for operators. */
public final class OperationCommands {
    public static final List<Class<?>> ALL = List.of(
            AdminCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            RebuildCommand.class,
            RepublishCommand.class,
            ParkedCommand.class,
            MaintenanceCommand.class,
            ExpireCommand.class,
            RestartCommand.class,
            ScaleCommand.class,
            PrepareCommand.class);

    private OperationCommands() {}
}
