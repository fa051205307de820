package echoes.gateway.playing;

import echoes.eventsourcing.RunId;
import echoes.view.fold.Turn;
import org.jspecify.annotations.Nullable;

/** What came of a command that answered the seq {@code answered}. The turn is unset if it is still being decided. */
record CommandResult(RunId run, int answered, @Nullable Turn turn) {}
