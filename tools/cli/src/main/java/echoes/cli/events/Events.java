package echoes.cli.events;

import picocli.CommandLine.Command;

@Command(
        name = "events",
        description = "Works with the event stream.",
        subcommands = {Export.class, TailCommand.class, Import.class, Schemas.class})
public final class Events {}
