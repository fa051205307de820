package echoes.analysis.verify;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.Sql;
import echoes.projections.ProjectedRun;
import echoes.projections.ProjectionCheck;
import echoes.tools.StackConnection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares a run with what the database holds of it. Play may go on, so the database may be further ahead. */
final class DatabaseCheck {
    private DatabaseCheck() {}

    static Optional<Finding> check(List<EventEnvelope> run, Sql database, List<ProjectionCheck> projections) {
        RunId id = run.getFirst().run();
        ProjectedRun projected = new ProjectedRun(run);
        // The projector stores history first, so whatever these rows reflect is in the history that is read after them.
        List<ProjectionCheck> differing = projections.stream()
                .filter(projection -> projection.difference(projected, false).isPresent())
                .toList();
        Map<String, List<EventEnvelope>> stored =
                StackConnection.journals(database).copies(id);
        boolean playedOn = requireNonNull(stored.get(MergedJournals.HISTORY)).size() > run.size();
        return Stream.concat(
                        stored.entrySet().stream()
                                .flatMap(journal -> checkJournal(run, journal.getKey(), journal.getValue()).stream()),
                        differing.stream()
                                .flatMap(projection -> projection.difference(projected, playedOn).stream())
                                .map(problem -> Finding.at(run.getLast(), problem)))
                .min(Comparator.comparingInt(Finding::seq));
    }

    private static Optional<Finding> checkJournal(List<EventEnvelope> run, String schema, List<EventEnvelope> rows) {
        String table = schema + ".journal";
        int next = 0;
        for (EventEnvelope event : run) {
            EventEnvelope row = next < rows.size() && rows.get(next).seq() == event.seq() ? rows.get(next++) : null;
            boolean belongs = MergedJournals.belongsIn(schema, event);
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
}
