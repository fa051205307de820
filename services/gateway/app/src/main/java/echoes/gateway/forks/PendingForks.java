package echoes.gateway.forks;

import echoes.eventsourcing.RunId;
import echoes.gateway.database.Tables;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** The forks that have been begun and are not yet published whole. Each is leased to one gateway at a time. */
@Singleton
final class PendingForks {
    /** All that any gateway needs to make the very same copy. */
    record PendingFork(UUID run, UUID parent, int seq, UUID player, Instant begunAt) {}

    /** Longer than a try waits for the services. It grows with the fork's age, since a service may have parked it. */
    private static final String NEXT_TRY =
            "now() + least(greatest(now() - begun_at, interval '20 seconds'), interval '5 minutes')";

    private final Tables tables;

    PendingForks(Tables tables) {
        this.tables = tables;
    }

    /** Returns false if another request has added it. */
    boolean add(PendingFork fork) {
        return tables.change(
                "insert into gateway.pending_fork values (?1, ?2, ?3, ?4, ?5, now() + interval '20 seconds') on conflict do nothing",
                fork.run,
                fork.parent,
                fork.seq,
                fork.player,
                fork.begunAt);
    }

    boolean has(RunId run) {
        return tables.any("select 1 from gateway.pending_fork where run = ?1", run.value());
    }

    /** One whose lease has run out, which is now the caller's. */
    Optional<PendingFork> claim() {
        return tables.row(
                        PendingFork.class,
                        "select run, parent, seq, player, begun_at from gateway.pending_fork where retry_at < now() order by retry_at limit 1")
                .filter(fork -> tables.change(
                        "update gateway.pending_fork set retry_at = " + NEXT_TRY
                                + " where run = ?1 and retry_at < now()",
                        fork.run));
    }

    void remove(PendingFork fork) {
        tables.change("delete from gateway.pending_fork where run = ?1", fork.run);
    }
}
