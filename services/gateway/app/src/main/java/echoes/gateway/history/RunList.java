package echoes.gateway.history;

import echoes.contracts.PlayerId;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.RunId;
import echoes.gateway.store.Tables;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jspecify.annotations.Nullable;

/** The projection of each player's runs. Its writes can be repeated, and never undo a later one. */
@Singleton
public final class RunList {
    public record RunLine(
            String runId,
            Instant startedAt,
            @Nullable Ending ending,
            @Nullable Integer score,
            boolean current) {}

    static final int PAGE = 50;

    private static final String START = """
            insert into gateway.run_summary (id, player, started_at) values (:run, :player, :at) on conflict do nothing""";
    private static final String END = "update gateway.run_summary set ending = :ending, score = :score where id = :run";

    private static final String CLEAR = "delete from gateway.run_summary where id > :after and id <= :upTo";
    private static final String NEWEST =
            "select * from gateway.run_summary where player = :player and started_at < :before order by started_at desc";

    private final Tables tables;

    RunList(Tables tables) {
        this.tables = tables;
    }

    private static boolean folds(Envelope event) {
        return event.type().equals(RunStarted.class.getSimpleName())
                || event.type().equals(RunEnded.class.getSimpleName());
    }

    /** An event that the list {@link #folds}, decoded. */
    private record Change(RunId run, Instant at, Event event) {}

    void apply(List<Envelope> events) {
        List<Change> changes = changesIn(events);
        if (!changes.isEmpty()) {
            tables.inTransaction(session -> session.createNativeQuery(Rebuilder.TAKE_TURNS)
                    .executeUpdate()
                    .chain(() -> write(session, changes)));
        }
    }

    /** In one transaction, replaces the lines of the runs in a range of ids with what these events make. */
    void replace(UUID after, UUID upTo, List<Envelope> events) {
        List<Change> changes = changesIn(events);
        tables.inTransaction(session -> session.createNativeQuery(CLEAR)
                .setParameter("after", after)
                .setParameter("upTo", upTo)
                .executeUpdate()
                .chain(() -> write(session, changes)));
    }

    private static List<Change> changesIn(List<Envelope> events) {
        return events.stream()
                .filter(RunList::folds)
                .map(event -> new Change(event.run(), event.time(), GameCatalogue.INSTANCE.decode(event)))
                .toList();
    }

    private static Uni<List<Integer>> write(Mutiny.StatelessSession session, List<Change> changes) {
        return Multi.createFrom()
                .iterable(changes)
                .onItem()
                .transformToUniAndConcatenate(change -> write(session, change))
                .collect()
                .asList();
    }

    /** The newest first, from those begun before that time. */
    List<RunLine> of(PlayerId player, Instant before, Optional<RunId> current) {
        return tables
                .run(session -> session.createNativeQuery(NEWEST, RunSummary.class)
                        .setParameter("player", player.value())
                        .setParameter("before", before)
                        .setMaxResults(PAGE)
                        .getResultList())
                .stream()
                .map(run -> new RunLine(
                        run.id.toString(),
                        run.startedAt,
                        run.ending == null ? null : Ending.valueOf(run.ending),
                        run.score,
                        current.equals(Optional.of(new RunId(run.id)))))
                .toList();
    }

    private static Uni<Integer> write(Mutiny.StatelessSession session, Change change) {
        Mutiny.Query<?> query = switch (change.event()) {
            case RunStarted start ->
                session.createNativeQuery(START)
                        .setParameter("player", start.player().value())
                        .setParameter("at", change.at());
            case RunEnded end ->
                session.createNativeQuery(END)
                        .setParameter("ending", end.ending().name())
                        .setParameter("score", end.score());
            default -> throw new IllegalArgumentException("The run list does not fold " + change.event());
        };
        return query.setParameter("run", change.run().value()).executeUpdate();
    }
}
