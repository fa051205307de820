package echoes.gateway.leaderboards;

import echoes.eventsourcing.RunId;
import echoes.gateway.database.Tables;
import echoes.gateway.projections.Projections;
import echoes.gateway.projections.Rebuilder;
import jakarta.inject.Singleton;
import java.util.List;

/** Takes runs off the boards for good. {@link Projections} never ranks one again. */
@Singleton
public final class Withdrawals {
    private static final String UNRANK_AND_COUNT = """
            with removed as (delete from gateway.ranking where run = ?1 returning board, deficit)
            update gateway.score_count counted set runs = runs - 1 from removed
            where counted.board = removed.board and counted.deficit = removed.deficit""";

    private final Tables tables;

    Withdrawals(Tables tables) {
        this.tables = tables;
    }

    public void withdraw(RunId run) {
        tables.change(List.of(
                // A rebuild or a redelivery that was under way would not see the withdrawal, and would rank the run
                // again.
                Tables.Change.of(Rebuilder.GO_ALONE),
                Tables.Change.of("insert into gateway.withdrawal values (?1) on conflict do nothing", run.value()),
                Tables.Change.of(UNRANK_AND_COUNT, run.value())));
    }
}
