package echoes.cli.analysis;

import echoes.cli.events.EventsCommand;
import java.util.List;

/** The commands for analysts. */
public final class AnalysisCommands {
    public static final List<Class<?>> ALL = List.of(
            EventsCommand.class,
            ReplayCommand.class,
            VerifyCommand.class,
            SqlCommand.class,
            ReportCommand.class,
            WhatIfCommand.class);

    private AnalysisCommands() {}
}
