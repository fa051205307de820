package echoes.view.api;

import echoes.contracts.event.Ending;
import echoes.player.run.Score;
import java.util.List;

/**
 * How a run ended.
 *
 * @param points the parts of the score
 * @param route each zone that the ship reached, in order
 * @param story the run's turning points
 */
public record Result(
        Ending ending,
        String message,
        int score,
        Score points,
        KnownMap chart,
        List<Stop> route,
        List<Milestone> story) {
    public record Stop(String zone, double week) {}

    public record Milestone(double week, String type, String message) {}
}
