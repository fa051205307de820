package echoes.gateway.projections;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import echoes.eventsourcing.Rejected;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.eventsourcing.quarkus.ServiceDatabase;
import echoes.eventsourcing.quarkus.SkipOnOutage;
import echoes.gateway.database.Tables;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Gatherers;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Folds the projections afresh from the history, when an operator has put a row in {@code rebuild}. It goes through the
 * runs by id, a slice at a time. One transaction makes the projector wait, puts the slice in place of the old and notes
 * how far it has got, so any replica can take the next, and one that dies or freezes leaves no trace.
 */
@Singleton
public final class Rebuilder {
    /** What the projector's transactions begin with. */
    static final String TAKE_TURNS = "lock table gateway.rebuild in row share mode";

    /** What any other writer of the projections begins with. */
    public static final String GO_ALONE = "lock table gateway.rebuild in exclusive mode";

    private record Slice(UUID after, List<UUID> runs) {}

    private static final Logger LOG = Logger.getLogger(Rebuilder.class);
    private static final int SLICE_EVENTS = 32_000;
    private static final int LANES = 3;
    private static final UUID LAST = new UUID(-1, -1);

    private final PostgresJournal journal;
    private final ServiceDatabase database;
    private final Tables tables;

    private final Projections projections;

    /** Halved when a busy machine cannot fold that many within the time that a transaction has, or one is rejected. */
    private int sliceEvents = SLICE_EVENTS;

    private volatile @Nullable Slice latest;

    Rebuilder(PostgresJournal journal, ServiceDatabase database, Tables tables, Projections projections) {
        this.journal = journal;
        this.database = database;
        this.tables = tables;

        this.projections = projections;
    }

    @Scheduled(every = "1s", concurrentExecution = SKIP)
    @SkipOnOutage
    void advance() {
        while (!reached().isEmpty()) {
            int tried = sliceEvents;
            sliceEvents = Math.max(1, tried / 2);
            try {
                tables.change(Tables.Change.of(GO_ALONE), () -> nextSlice(tried));
                sliceEvents = Math.min(SLICE_EVENTS, tried * 2);
            } catch (Rejected rejection) {
                passOverIfAlone(rejection);
            }
        }
    }

    /** Halving comes down to the one run at fault. It keeps the lines that it has, and the rebuild goes on. */
    private void passOverIfAlone(Rejected rejection) {
        Slice failed = latest;
        if (failed == null || failed.runs.isEmpty()) {
            throw rejection;
        }
        if (failed.runs.size() == 1) {
            LOG.errorf("Run %s cannot be projected: %s", failed.runs.getFirst(), rejection.getMessage());
            tables.change(
                    "update gateway.rebuild set reached = ?1, rejected = rejected || cast(?1 as uuid) where reached = ?2",
                    failed.runs.getFirst(),
                    failed.after);
        }
    }

    private List<Tables.Change> nextSlice(int events) {
        List<UUID> reached = reached();
        if (reached.isEmpty()) {
            return List.of();
        }
        List<UUID> runs = journal.runsAfter(reached.getFirst(), events).stream()
                .map(RunId::value)
                .toList();
        latest = new Slice(reached.getFirst(), runs);
        UUID upTo = runs.isEmpty() ? LAST : runs.getLast();
        List<Tables.Change> changes = new ArrayList<>(Projections.clearing(reached.getFirst(), upTo));
        changes.addAll(runs.isEmpty() ? Projections.RECOUNT : foldedInLanes(runs));
        changes.add(Tables.Change.of(
                "update gateway.rebuild set reached = ?1, runs = runs + ?2, finished = ?3",
                upTo,
                runs.size(),
                runs.isEmpty()));
        return changes;
    }

    /** PostgreSQL and the gateway then each have work while the other is busy. */
    private List<Tables.Change> foldedInLanes(List<UUID> runs) {
        return runs.stream()
                .map(RunId::new)
                .gather(Gatherers.windowFixed(Math.ceilDiv(runs.size(), LANES)))
                .gather(Gatherers.mapConcurrent(LANES, projections::afresh))
                .flatMap(List::stream)
                .toList();
    }

    private List<UUID> reached() {
        return database.ids("select reached from rebuild where not finished");
    }
}
