package echoes.gateway.projections;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;
import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.Rejected;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.eventsourcing.quarkus.SkipOnOutage;
import echoes.gateway.database.Database;
import echoes.gateway.database.Statements;
import echoes.gateway.projections.ProjectionWriter.Folded;
import echoes.projections.Projection;
import echoes.projections.ProjectionTable;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/**
 * Folds projections afresh from the history: in place when an operator asks, and beside the live tables when this replica
 * has a newer version. It goes through the runs by id, a slice at a time. Each step is one transaction, which makes the
 * projector wait and records how far it has got, so any replica can take the next, and one that dies leaves no trace.
 */
@Singleton
final class Rebuilder {
    private static final Logger LOG = Logger.getLogger(Rebuilder.class);
    private static final int SLICE_EVENTS = 32_000;
    private static final int EVENTS_PER_RUN = 1_000;
    private static final int THREADS = 3;
    private static final UUID LAST = new UUID(-1, -1);

    private static final String BEGIN = """
            insert into gateway.projection (name, version, building, triggers) values (?, 0, ?, ?) on conflict (name) do update
            set building = excluded.building, triggers = excluded.triggers, reached = default, runs = default, rejected = default""";

    private final PostgresJournal history;
    private final Database database;
    private final ProjectionWriter writer;

    /** The size of the next step. It is halved when a step times out or a row is rejected, and doubled after a success. */
    int sliceEvents = SLICE_EVENTS;

    private volatile List<RunId> attempted = List.of();

    /** The single run that was rejected when tried alone. The next step skips it, so it keeps the rows that it has. */
    private volatile List<RunId> rejected = List.of();

    private volatile boolean stopping;

    Rebuilder(PostgresJournal history, Database database, ProjectionWriter writer) {
        this.history = history;
        this.database = database;
        this.writer = writer;
    }

    @Scheduled(every = "1s", concurrentExecution = SKIP)
    @SkipOnOutage
    void catchUp() {
        while (!stopping && nextStep(database, sliceEvents).isPresent()) {
            step();
        }
    }

    /** Pausing the scheduler does not end a job that is running, and a rebuild can run for hours. */
    void stop(@Observes ShutdownEvent event) {
        stopping = true;
    }

    void step() {
        int events = sliceEvents;
        sliceEvents = Math.max(1, events / 2);
        attempted = List.of();
        try {
            database.transaction(transaction -> {
                transaction.updateNatively(ProjectionTable.EXCLUSIVE_LOCK);
                nextStep(transaction, events).ifPresent(Runnable::run);
                return true;
            });
            sliceEvents = Math.min(SLICE_EVENTS, events * 2);
            rejected = List.of();
        } catch (Rejected rejection) {
            if (attempted.isEmpty() || attempted.equals(rejected)) {
                throw rejection;
            }
            if (attempted.size() == 1) {
                LOG.errorf("Run %s cannot be projected: %s", attempted.getFirst(), rejection.getMessage());
                rejected = attempted;
            }
        }
    }

    /** Stale runs come before slices, so a new version goes live only when none is left. */
    private Optional<Runnable> nextStep(Statements sql, int events) {
        Map<String, ProjectionState> states = ProjectionState.byName(sql);
        Function<Projection, ProjectionState> stateOf = projection -> requireNonNull(states.get(projection.name()));
        List<Projection> unknown = writer.projections.stream()
                .filter(ours ->
                        !states.containsKey(ours.name()) || stateOf.apply(ours).newest() < ours.version())
                .toList();
        if (!unknown.isEmpty()) {
            return Optional.of(() -> unknown.forEach(projection -> begin(sql, projection)));
        }
        List<Projection> current = writer.projections.stream()
                .filter(ours -> stateOf.apply(ours).newest() == ours.version())
                .toList();
        for (Projection projection : current) {
            List<UUID> stale = sql.list(
                    UUID.class,
                    "select run from StaleRun where projection = ?1 order by run limit ?2",
                    projection.name(),
                    Math.ceilDiv(events, EVENTS_PER_RUN));
            if (!stale.isEmpty()) {
                return Optional.of(() -> refold(sql, projection, stateOf.apply(projection), stale));
            }
        }
        List<Projection> building = current.stream()
                .filter(ours -> stateOf.apply(ours).building != null)
                .toList();
        // Projections that have reached the same run share one pass over the history.
        return building.stream()
                .map(ours -> stateOf.apply(ours).reached)
                .min(Comparator.comparing(UUID::toString))
                .map(after -> () -> slice(
                        sql,
                        building.stream()
                                .filter(ours -> stateOf.apply(ours).reached.equals(after))
                                .map(ours -> ProjectionWriter.tablesOf(ours, stateOf.apply(ours), sql)
                                        .getLast())
                                .toList(),
                        after,
                        history.runsAfter(after, events)));
    }

    private static void begin(Statements sql, Projection projection) {
        LOG.infof("Building version %d of the projection %s", projection.version(), projection.name());
        sql.updateNatively(
                BEGIN, projection.name(), projection.version(), ProjectionWriter.triggersOf(List.of(projection)));
        tableNames(projection).forEach(table -> sql.updateNatively("call gateway.create_next_table(?)", table));
    }

    private void refold(Statements sql, Projection projection, ProjectionState state, List<UUID> runs) {
        List<ProjectionTable> tables = ProjectionWriter.tablesOf(projection, state, sql);
        replace(sql, tables, runs.stream().map(RunId::new).toList(), table -> table.delete(runs));
        sql.update("delete from StaleRun where projection = ?1 and run in ?2", projection.name(), runs);
    }

    private void slice(Statements sql, List<ProjectionTable> tables, UUID after, List<RunId> runs) {
        UUID upTo = runs.isEmpty() ? LAST : runs.getLast().value();
        replace(sql, tables, runs, table -> table.delete(after, upTo));
        for (ProjectionTable table : tables) {
            String name = table.projection().name();
            sql.updateNatively(
                    "update gateway.projection set reached = ?, runs = runs + ? where name = ?",
                    upTo,
                    runs.size(),
                    name);
            if (runs.isEmpty()) {
                finish(sql, table);
            }
        }
    }

    private static void finish(Statements sql, ProjectionTable table) {
        Projection projection = table.projection();
        if (table.suffix().equals(ProjectionTable.NEXT)) {
            tableNames(projection).forEach(name -> sql.updateNatively("call gateway.switch_to_next_table(?)", name));
            LOG.infof("Switching to version %d of the projection %s", projection.version(), projection.name());
        } else {
            table.recount();
        }
        sql.update("update ProjectionState set version = building, building = null where name = ?1", projection.name());
    }

    private void replace(
            Statements sql, List<ProjectionTable> tables, List<RunId> runs, Consumer<ProjectionTable> clear) {
        attempted = runs;
        List<Projection> projections =
                tables.stream().map(ProjectionTable::projection).distinct().toList();
        if (!runs.isEmpty() && runs.equals(rejected)) {
            projections.forEach(projection -> sql.updateNatively(
                    "update gateway.projection set rejected = array_append(rejected, ?) where name = ?",
                    runs.getFirst().value(),
                    projection.name()));
            return;
        }
        // A few threads load and fold side by side, so that PostgreSQL and the gateway each have work while the other
        // is busy.
        List<Folded> folded = runs.stream()
                .gather(Gatherers.windowFixed(Math.max(1, Math.ceilDiv(runs.size(), THREADS))))
                .gather(Gatherers.mapConcurrent(
                        THREADS, share -> ProjectionWriter.fold(projections, writer.load(share))))
                .flatMap(List::stream)
                .toList();
        for (ProjectionTable table : tables) {
            clear.accept(table);
            table.insert(ProjectionWriter.rowsOf(table.projection(), folded));
        }
    }

    private static Stream<String> tableNames(Projection projection) {
        return Stream.concat(Stream.of(projection.name()), projection.counts().map(Projection.Counts::table).stream());
    }
}
