package echoes.cli.events;

import picocli.CommandLine.Command;

@Command(
        name = "events",
        description = "Works with the event stream.",
        subcommands = {ExportCommand.class, TailCommand.class, ImportCommand.class, SchemasCommand.class})
public final class EventsCommand {}
