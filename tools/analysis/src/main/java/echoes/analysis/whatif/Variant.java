package echoes.analysis.whatif;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One recorded run, played again under changed data.
 *
 * @param divergence unset if every event is the same
 * @param takeover unset if the recorded choices were enough
 */
public record Variant(
        String runId,
        Fate recorded,
        Fate changed,
        @Nullable Divergence divergence,
        @Nullable Takeover takeover) {
    /** The first event that differs. */
    public record Divergence(int seq, String type, String what) {}

    /**
     * Where the planner bot took over, for the rest of the run.
     *
     * @param turn the first choice that was not the player's, counting from 1
     * @param control what the bot makes of the same turn under the recorded data, which tells its skill from the change
     */
    public record Takeover(int turn, int recordedTurns, String why, Fate control) {}

    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(runId + ": " + recorded + " -> " + changed));
        if (divergence != null) {
            lines.add("  diverges at seq " + divergence.seq + ", " + divergence.type + ": " + divergence.what);
        }
        if (takeover != null) {
            lines.add("  a bot took over at turn %d of %d: %s. Under the old data it gets: %s"
                    .formatted(takeover.turn, takeover.recordedTurns, takeover.why, takeover.control));
        }
        return lines;
    }
}
