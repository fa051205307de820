package echoes.analysis.whatif;

import echoes.contracts.event.Ending;
import echoes.contracts.event.PlayerEvent.RunEnded;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a run came out. Both are unset if it has not ended. */
public record RunOutcome(@Nullable Ending ending, @Nullable Integer score) {
    static RunOutcome of(@Nullable RunEnded end) {
        return end == null ? new RunOutcome(null, null) : new RunOutcome(end.ending(), end.score());
    }

    int wins() {
        return ending == Ending.WON ? 1 : 0;
    }

    int points() {
        return score == null ? 0 : score;
    }

    String name() {
        return ending == null ? "unfinished" : ending.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return name() + (points() == 0 ? "" : " with " + score);
    }
}
