package echoes.analysis.verify;

import echoes.contracts.command.Origin;
import echoes.contracts.event.Ending;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.EventEnvelope;
import echoes.view.fold.RunDigest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Compares a run with its lines in the gateway's list of runs and on the leaderboards. */
final class ReadModelCheck {
    private static final String SUMMARY = "gateway.run_summary";
    private static final String RANKING = "gateway.ranking";

    private ReadModelCheck() {}

    /** @param playedOn whether the run may have ended since these events were read */
    static Optional<Finding> check(
            List<EventEnvelope> run,
            List<Map<String, Object>> summary,
            List<Map<String, Object>> rankings,
            boolean withdrawn,
            boolean playedOn) {
        EventEnvelope first = run.getFirst();
        if (summary.isEmpty()) {
            return Optional.of(Finding.at(first, SUMMARY + " lacks the run"));
        }
        Map<String, Object> line = summary.getFirst();
        RunStarted start = (RunStarted) GameCatalogue.INSTANCE.decode(first);
        Optional<Finding> atStart = compare(
                first,
                SUMMARY,
                line,
                Map.of(
                        "player", start.player().value(),
                        "started_at", first.time(),
                        "origin", start.origin().name(),
                        "ship", start.ship(),
                        "daily", start.daily() != null));
        Optional<RunDigest> finished = RunDigest.of(run);
        if (finished.isPresent()) {
            return atStart.or(() -> checkEnd(run.getLast(), finished.get(), line, rankings, withdrawn));
        }
        return atStart.or(() -> !playedOn && (line.containsKey("ending") || !rankings.isEmpty())
                ? Optional.of(Finding.at(run.getLast(), "the run has not ended, but is listed or ranked as if it had"))
                : Optional.empty());
    }

    private static Optional<Finding> checkEnd(
            EventEnvelope last,
            RunDigest run,
            Map<String, Object> line,
            List<Map<String, Object>> rankings,
            boolean withdrawn) {
        RunEnded end = run.end();
        boolean ranks = !withdrawn
                && run.start().origin() == Origin.HUMAN
                && Set.of(Ending.WON, Ending.ESCAPED).contains(end.ending());
        if (ranks == rankings.isEmpty()) {
            return Optional.of(Finding.at(last, RANKING + (ranks ? " lacks the run" : " should not hold the run")));
        }
        Map<String, Object> ranked =
                Map.of("player", run.start().player().value(), "deficit", -end.score(), "ended_at", run.endedAt());
        return compare(
                        last,
                        SUMMARY,
                        line,
                        Map.of(
                                "ending", end.ending().name(),
                                "score", end.score(),
                                "ended_at", run.endedAt(),
                                "hours", end.clock().count(),
                                "relics", run.relics(),
                                "metres", run.statistics().distanceWalked(),
                                "passages", run.statistics().passages(),
                                "expeditions", run.statistics().expeditions(),
                                "fights_won", run.statistics().fightsWon()))
                .or(() -> rankings.stream()
                        .flatMap(each -> compare(last, RANKING, each, ranked).stream())
                        .findFirst());
    }

    private static Optional<Finding> compare(
            EventEnvelope event, String table, Map<String, Object> stored, Map<String, Object> folded) {
        return new TreeMap<>(folded)
                .entrySet().stream()
                        .filter(column -> !column.getValue().equals(stored.get(column.getKey())))
                        .findFirst()
                        .map(column -> Finding.at(
                                event,
                                "%s is %s, but %s has %s"
                                        .formatted(
                                                column.getKey(),
                                                column.getValue(),
                                                table,
                                                stored.get(column.getKey()))));
    }

    static Finding miscount(Map<String, Object> score) {
        return new Finding(
                score.getOrDefault("run", "unknown").toString(),
                0,
                "gateway.score_count has %s runs with %s points on the board '%s', but %s has %s"
                        .formatted(
                                score.get("counted"),
                                score.get("score"),
                                score.get("board"),
                                RANKING,
                                score.get("lines")));
    }
}
