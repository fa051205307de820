package echoes.gateway.forks;

import echoes.eventsourcing.RunId;
import echoes.gateway.database.Database;
import jakarta.inject.Singleton;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** The forks that have been begun and are not yet published whole. Each is leased to one gateway at a time. */
@Singleton
final class PendingForks {
    /** All that any gateway needs to make the very same copy. */
    record PendingFork(UUID run, UUID parent, int seq, UUID player, Instant begunAt) {}

    @Entity(name = "PendingFork")
    public static class Row {
        @Id
        UUID run;

        UUID parent;
        int seq;
        UUID player;
        Instant begunAt;

        /** When the lease ends. PostgreSQL's clock sets it, so replicas whose own clocks differ still agree. */
        Instant retryAt;
    }

    /** A lease outlasts one wait for the services. It grows with the fork's age, since a service may have parked the fork. */
    private static final int SHORTEST_LEASE_SECONDS = 20;

    private static final int LONGEST_LEASE_SECONDS = 300;

    // These two are native, since HQL's date arithmetic drops the time zone.
    private static final String ADD =
            "insert into gateway.pending_fork values (?1, ?2, ?3, ?4, ?5, now() + ?6 * interval '1 second') on conflict do nothing";
    private static final String LEASE =
            "update gateway.pending_fork set retry_at = now() + ?2 * interval '1 second' where run = ?1 and retry_at < now()";

    private static final String DUE =
            "select run, parent, seq, player, begunAt from PendingFork where retryAt < instant order by retryAt limit 1";

    private final Database database;
    private final Clock clock;

    PendingForks(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Returns false if another request has added it. */
    boolean add(PendingFork fork) {
        return database.updateNatively(
                        ADD, fork.run, fork.parent, fork.seq, fork.player, fork.begunAt, SHORTEST_LEASE_SECONDS)
                > 0;
    }

    boolean has(RunId run) {
        return database.find(Row.class, run.value()).isPresent();
    }

    /** Takes the lease of a fork whose lease has run out, and returns that fork. */
    Optional<PendingFork> claim() {
        return database.first(PendingFork.class, DUE).filter(fork -> {
            long age = Duration.between(fork.begunAt, clock.instant()).toSeconds();
            return database.updateNatively(
                            LEASE, fork.run, Math.clamp(age, SHORTEST_LEASE_SECONDS, LONGEST_LEASE_SECONDS))
                    > 0;
        });
    }

    void remove(PendingFork fork) {
        database.update("delete from PendingFork where run = ?1", fork.run);
    }
}
