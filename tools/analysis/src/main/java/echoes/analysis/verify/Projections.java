package echoes.analysis.verify;

import static java.util.Objects.requireNonNull;

import echoes.analysis.store.Journals;
import echoes.analysis.store.Journals.Summary;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.RunId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a run with what the database holds of it. Play may go on, so the database may be further ahead. */
final class Projections {
    private Projections() {}

    static Optional<Finding> check(List<Envelope> run, Journals journals) {
        RunId id = run.getFirst().run();
        // The projector stores history first, so an ending in the summary is in the history that is read after it.
        Optional<Summary> summary = journals.summaryOf(id);
        Map<String, List<Envelope>> stored = journals.eventsOf(id);
        boolean playedOn = requireNonNull(stored.get(Journals.HISTORY)).size() > run.size();
        return Stream.concat(
                        stored.entrySet().stream()
                                .flatMap(journal -> checkJournal(run, journal.getKey(), journal.getValue()).stream()),
                        checkSummary(run, summary, playedOn).stream())
                .min(Comparator.comparingInt(Finding::seq));
    }

    private static Optional<Finding> checkJournal(List<Envelope> run, String schema, List<Envelope> rows) {
        String table = schema + ".journal";
        int next = 0;
        for (Envelope event : run) {
            Envelope row = next < rows.size() && rows.get(next).seq() == event.seq() ? rows.get(next++) : null;
            boolean belongs =
                    schema.equals(Journals.HISTORY) || event.foldedBy().contains(schema);
            if (belongs != (row != null)) {
                return Optional.of(Finding.at(event, table + (belongs ? " lacks it" : " should not hold it")));
            }
            Optional<Difference> difference = row == null ? Optional.empty() : Difference.between(event, row);
            if (difference.isPresent()) {
                return Optional.of(Finding.at(event, difference.get().inWords(table + " has")));
            }
        }
        return Optional.empty();
    }

    private static Optional<Finding> checkSummary(List<Envelope> run, Optional<Summary> stored, boolean playedOn) {
        Envelope first = run.getFirst();
        RunStarted start = (RunStarted) GameCatalogue.INSTANCE.decode(first);
        if (stored.isEmpty()) {
            return Optional.of(Finding.at(first, "gateway.run_summary lacks the run"));
        }
        Summary summary = stored.get();
        RunEnded end = GameCatalogue.INSTANCE.decode(run.getLast()) instanceof RunEnded ended ? ended : null;
        Optional<Finding> atStart = compare(first, "player", start.player().value(), summary.player())
                .or(() -> compare(first, "started_at", first.time(), summary.startedAt()));
        return end == null && playedOn
                ? atStart
                : atStart.or(() -> compare(
                                run.getLast(),
                                "ending",
                                end == null ? null : end.ending().name(),
                                summary.ending()))
                        .or(() -> compare(run.getLast(), "score", end == null ? null : end.score(), summary.score()));
    }

    private static Optional<Finding> compare(
            Envelope event, String column, @Nullable Object folded, @Nullable Object stored) {
        return Objects.equals(folded, stored)
                ? Optional.empty()
                : Optional.of(Finding.at(event, column + " is " + folded + ", but gateway.run_summary has " + stored));
    }
}
