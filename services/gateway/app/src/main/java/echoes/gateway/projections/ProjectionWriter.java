package echoes.gateway.projections;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import echoes.contracts.Services;
import echoes.contracts.UnknownVersion;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.GaplessPrefixes;
import echoes.eventsourcing.Rejected;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.gateway.database.Database;
import echoes.gateway.database.Statements;
import echoes.projections.ProjectedRun;
import echoes.projections.Projection;
import echoes.projections.ProjectionTable;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps every projection up to date with new events. During a rolling upgrade, each replica writes its own version's rows
 * to the live tables. A replica that has the newest version also writes them to the next tables. A replica that lacks it
 * marks the run as stale, so that the {@link Rebuilder} of a newer replica folds the run again.
 */
@Singleton
public final class ProjectionWriter {
    /** One run's rows in one projection. */
    record Folded(Projection projection, UUID run, boolean ended, List<?> rows) {}

    private static final Logger LOG = Logger.getLogger(ProjectionWriter.class);

    final List<Projection> projections;
    private final Database database;
    private final PostgresJournal history;

    @Inject
    ProjectionWriter(Database database, PostgresJournal history) {
        this(Projection.all(), database, history);
    }

    ProjectionWriter(List<Projection> projections, Database database, PostgresJournal history) {
        this.projections = projections;
        this.database = database;
        this.history = history;
    }

    /** The history must already hold these events and all before them, so that a rebuild that begins later sees them. */
    void apply(List<EventEnvelope> events) {
        List<Folded> folded = fold(projections, runsChangedBy(events));
        database.transaction(transaction -> {
            if (folded.isEmpty()
                    && newerThanOurs(ProjectionState.byName(transaction)).isEmpty()) {
                return false;
            }
            transaction.updateNatively(ProjectionTable.SHARED_LOCK);
            Map<String, ProjectionState> states = ProjectionState.byName(transaction);
            for (ProjectionState newer : newerThanOurs(states)) {
                markStale(transaction, newer, triggering(events, newer.triggers).map(EventEnvelope::run));
            }
            for (Projection projection : projections) {
                tablesOf(projection, states.get(projection.name()), transaction).forEach(table -> write(table, folded));
            }
            return true;
        });
    }

    private static void write(ProjectionTable table, List<Folded> folded) {
        List<Folded> ended = folded.stream()
                .filter(run -> run.ended && run.projection.equals(table.projection()))
                .toList();
        // A replica that lost its partition may still be inserting these keys. This waits for it, or the delete would
        // miss them.
        table.insert(rowsOf(table.projection(), folded));
        table.delete(ended.stream().map(Folded::run).toList());
        table.insert(rowsOf(table.projection(), ended));
    }

    /** Takes the run out of every projection that makes runs public. No rebuild or redelivery puts it back. */
    public void withdraw(RunId run) {
        database.transaction(transaction -> {
            // Without this lock, a write that is under way would not see the withdrawal, and would add the rows again.
            transaction.updateNatively(ProjectionTable.EXCLUSIVE_LOCK);
            Map<String, ProjectionState> states = ProjectionState.byName(transaction);
            newerThanOurs(states).forEach(newer -> markStale(transaction, newer, Stream.of(run)));
            projections.stream()
                    .filter(Projection::publishesRuns)
                    .flatMap(each -> tablesOf(each, states.get(each.name()), transaction).stream())
                    .forEach(table -> table.delete(List.of(run.value())));
            return transaction.updateNatively(
                    "insert into gateway.withdrawal values (?) on conflict do nothing", run.value());
        });
    }

    /** Loads the runs without the bodies of their maps, which are half of a run's bytes and which no projection reads. */
    Map<RunId, List<EventEnvelope>> historiesOf(Collection<RunId> runs) {
        return runs.isEmpty() ? Map.of() : history.loadWithoutBodiesFrom(Services.MAPGEN, runs);
    }

    List<ProjectedRun> load(Collection<RunId> runs) {
        return historiesOf(runs).values().stream()
                .map(GaplessPrefixes::prefixOf)
                .filter(prefix -> !prefix.isEmpty())
                .map(ProjectedRun::new)
                .toList();
    }

    /** Folds the runs. A damaged run gets only the rows of its first event, so that it holds up no other; verify reports it. */
    static List<Folded> fold(List<Projection> projections, List<ProjectedRun> runs) {
        List<Folded> folded = new ArrayList<>();
        for (Projection projection : projections) {
            for (ProjectedRun run : runs) {
                for (ProjectedRun part : List.of(run, run.atStart())) {
                    try {
                        folded.add(
                                new Folded(projection, run.id(), part.digest().isPresent(), projection.fold(part)));
                        break;
                    } catch (UnknownVersion newer) {
                        // The projector then parks the run for a newer replica, and a rebuild leaves its rows alone.
                        throw new Rejected("This gateway", newer);
                    } catch (RuntimeException | Error damage) {
                        LOG.errorf("Run %s cannot be projected into %s: %s", run.id(), projection.name(), damage);
                    }
                }
            }
        }
        return folded;
    }

    static List<?> rowsOf(Projection projection, List<Folded> folded) {
        return folded.stream()
                .filter(run -> run.projection.equals(projection))
                .flatMap(run -> run.rows.stream())
                .toList();
    }

    /** Returns the live table, followed by the next one if this replica's version is being built there. */
    static List<ProjectionTable> tablesOf(
            Projection projection, @Nullable ProjectionState state, Statements transaction) {
        boolean inNext = state != null && state.hasNextTables() && state.newest() == projection.version();
        return (inNext ? Stream.of(ProjectionTable.LIVE, ProjectionTable.NEXT) : Stream.of(ProjectionTable.LIVE))
                .map(suffix -> new ProjectionTable(projection, suffix, transaction::updateNatively))
                .toList();
    }

    static String triggersOf(List<Projection> projections) {
        return projections.stream()
                .flatMap(projection -> projection.triggers().stream())
                .map(Class::getSimpleName)
                .collect(joining(","));
    }

    /** A run that has only started is folded from that one event, with no read of the history. */
    private List<ProjectedRun> runsChangedBy(List<EventEnvelope> events) {
        List<EventEnvelope> triggers =
                triggering(events, triggersOf(projections)).toList();
        Set<RunId> pastStart = triggers.stream()
                .filter(event -> event.seq() > 1)
                .map(EventEnvelope::run)
                .collect(toSet());
        Stream<ProjectedRun> started = triggers.stream()
                .filter(event -> !pastStart.contains(event.run()))
                .map(first -> new ProjectedRun(List.of(first)));
        return Stream.concat(started, load(pastStart).stream()).toList();
    }

    private static Stream<EventEnvelope> triggering(List<EventEnvelope> events, String triggers) {
        Set<String> types = Set.copyOf(List.of((RunEnded.class.getSimpleName() + "," + triggers).split(",")));
        return events.stream().filter(event -> event.seq() == 1 || types.contains(event.type()));
    }

    /** The projections that this replica does not have, or has only in an older version. */
    private List<ProjectionState> newerThanOurs(Map<String, ProjectionState> states) {
        return states.values().stream()
                .filter(state -> projections.stream()
                        .noneMatch(ours -> ours.name().equals(state.name) && ours.version() >= state.newest()))
                .toList();
    }

    private static void markStale(Statements transaction, ProjectionState state, Stream<RunId> runs) {
        transaction.updateNatively(
                "insert into gateway.stale_run select ?, unnest(cast(? as uuid[])) on conflict do nothing",
                state.name,
                runs.map(RunId::value).sorted().toArray(UUID[]::new));
    }
}
