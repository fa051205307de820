package echoes.analysis.whatif;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One recorded run, played again under changed data.
 *
 * @param onRecordedChoices what repeating every choice blindly gives; unset if one no longer fits
 * @param divergence unset if every event is the same
 * @param takeover unset if no bot was needed
 */
public record Variant(
        String runId,
        RunOutcome recorded,
        RunOutcome changed,
        @Nullable RunOutcome onRecordedChoices,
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
    public record Takeover(int turn, int recordedTurns, RunOutcome control) {}

    /** The outcome under the old data that {@link #changed} can be compared with. */
    RunOutcome baseline() {
        return takeover == null ? recorded : takeover.control;
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(runId + ": " + baseline() + " -> " + changed));
        if (divergence != null) {
            lines.add("  diverges at seq " + divergence.seq + ", " + divergence.type + ": " + divergence.what);
        }
        if (takeover != null) {
            lines.add("  the bot played both from turn %d of %d. As recorded: %s. %s"
                    .formatted(
                            takeover.turn,
                            takeover.recordedTurns,
                            recorded,
                            onRecordedChoices == null
                                    ? "The recorded choices no longer fit."
                                    : "On the recorded choices: " + onRecordedChoices + "."));
        }
        return lines;
    }
}
