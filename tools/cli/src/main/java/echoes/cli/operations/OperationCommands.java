package echoes.cli.operations;

import java.util.List;

/** The commands for operators. */
public final class OperationCommands {
    public static final List<Class<?>> ALL = List.of();

    private OperationCommands() {}
}
