package echoes.view.fold;

import echoes.contracts.command.Command;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One command and all that followed, up to the next time that the player is asked, or to the end of the run.
 *
 * @param before unset for the turn that starts the run
 * @param askedBy the service that wrote the last event; the next command goes to it
 */
public record Turn(
        @Nullable RunView before, Command command, Instant time, List<Fact> facts, RunView after, String askedBy) {
    /** The seq that the command answered. */
    public int answered() {
        return before == null ? 0 : before.seq();
    }

    public int seq() {
        return after.seq();
    }
}
