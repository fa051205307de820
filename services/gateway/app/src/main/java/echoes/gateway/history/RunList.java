package echoes.gateway.history;

import echoes.contracts.PlayerId;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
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

    private static final String NEWEST =
            "select * from gateway.run_summary where player = :player and started_at < :before order by started_at desc";

    private final Tables tables;

    RunList(Tables tables) {
        this.tables = tables;
    }

    static boolean folds(Envelope event) {
        return event.type().equals(RunStarted.class.getSimpleName())
                || event.type().equals(RunEnded.class.getSimpleName());
    }

    /** An event that the list {@link #folds}, decoded. */
    record Change(RunId run, Instant at, Event event) {}

    void apply(List<Change> changes) {
        if (!changes.isEmpty()) {
            tables.inTransaction(session -> Multi.createFrom()
                    .iterable(changes)
                    .onItem()
                    .transformToUniAndConcatenate(change -> write(session, change))
                    .collect()
                    .asList());
        }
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
