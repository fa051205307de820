package echoes.cli;

import echoes.cli.analysis.AnalysisCommands;
import echoes.cli.bench.BenchCommand;
import echoes.cli.map.MapCommand;
import echoes.cli.operations.OperationCommands;
import echoes.eventsourcing.Unavailable;
import echoes.tools.ToolFailure;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command line. Data goes to standard output, progress to standard error, and a failure is one line. */
@Command(
        name = "echoes",
        description = "Runs and inspects Echoes of the Ash.",
        footer = {
            "  build   Builds what is out of date, and prints the build's folder.",
            "  package Builds an archive that runs with only a JDK.",
            "  test    Runs every check and test."
        },
        subcommands = {
            UpCommand.class,
            DevCommand.class,
            StatusCommand.class,
            MapCommand.class,
            SimulateCommand.class,
            BalanceCommand.class,
            BenchCommand.class,
            ChaosCommand.class,
        })
public final class Echoes {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        CommandLine echoes = new CommandLine(new Echoes());
        AnalysisCommands.ALL.forEach(echoes::addSubcommand);
        OperationCommands.ALL.forEach(echoes::addSubcommand);
        return echoes.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, _) -> usageError(mistake))
                .setExecutionExceptionHandler((failure, command, _) -> fail(command, describe(failure), 1));
    }

    private static int usageError(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        return fail(
                command,
                mistake.getMessage() + "; see ./" + command.getCommandSpec().qualifiedName() + " --help",
                2);
    }

    /** These carry a message written for the user. Of anything else, the type is part of the cause. */
    private static String describe(Exception failure) {
        boolean forUsers = failure instanceof ToolFailure
                || failure instanceof Unavailable
                || failure instanceof IllegalArgumentException;
        return forUsers && failure.getMessage() != null ? failure.getMessage() : failure.toString();
    }

    private static int fail(CommandLine command, String message, int status) {
        command.getErr().println("echoes: " + message.replaceAll("\\s*\\R\\s*", " "));
        command.getErr().flush();
        return status;
    }
}
