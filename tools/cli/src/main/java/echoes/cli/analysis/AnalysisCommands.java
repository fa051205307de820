package echoes.cli.analysis;

import echoes.cli.events.Events;
import java.util.List;

/** The commands for analysts. */
public final class AnalysisCommands {
    public static final List<Class<?>> ALL = List.of(
            Events.class, ReplayCommand.class, Verify.class, Sql.class, ReportCommand.class, WhatIfCommand.class);

    private AnalysisCommands() {}
}
