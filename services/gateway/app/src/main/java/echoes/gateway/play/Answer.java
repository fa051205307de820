package echoes.gateway.play;

import echoes.eventsourcing.RunId;
import echoes.view.Step;
import org.jspecify.annotations.Nullable;

/** What came of a command. The step is unset if it is still being decided. */
record Answer(RunId run, int answered, @Nullable Step step) {}
