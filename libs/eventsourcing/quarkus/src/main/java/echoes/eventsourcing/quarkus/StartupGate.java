package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Unavailable;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduler;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** Holds up the start of the service until PostgreSQL is migrated, any halt is over and Kafka has its topics. */
@Singleton
final class StartupGate {
    private final Flyway flyway;
    private final MaintenanceMode maintenance;
    private final PartitionGuard partitions;
    private final Retry retry;
    private final StartupServer startupServer;

    StartupGate(
            Flyway flyway,
            MaintenanceMode maintenance,
            PartitionGuard partitions,
            Retry retry,
            StartupServer startupServer) {
        this.flyway = flyway;
        this.maintenance = maintenance;
        this.partitions = partitions;
        this.retry = retry;
        this.startupServer = startupServer;
    }

    void awaitServers(@Observes @Priority(0) StartupEvent event) {
        // Quarkus ignores SIGTERM until it has started. No work is in hand yet, so the process can end at once.
        Thread exitAtOnce = new Thread(() -> Runtime.getRuntime().halt(0));
        Runtime.getRuntime().addShutdownHook(exitAtOnce);
        try (startupServer) {
            await(this::migrate);
            await(() -> {
                maintenance.requireNoHalt();
                partitions.requireUnchanged();
            });
        } finally {
            Runtime.getRuntime().removeShutdownHook(exitAtOnce);
        }
    }

    void startJobs(@Observes @Priority(Interceptor.Priority.PLATFORM_AFTER) StartupEvent event, Scheduler scheduler) {
        scheduler.resume();
    }

    /** No job may begin while the beans that it needs are being closed. */
    void stopJobs(@Observes @Priority(0) ShutdownEvent event, Scheduler scheduler) {
        scheduler.pause();
    }

    private void await(Runnable step) {
        retry.untilDone(() -> {
            try {
                step.run();
            } catch (Unavailable notYet) {
                startupServer.open(String.valueOf(notYet.getMessage()));
                throw notYet;
            }
        });
    }

    /** Flyway takes a lock in the database, so replicas that start together migrate one at a time. */
    private void migrate() {
        // With nothing to answer its startup probe, a pod would be killed in the middle of a long migration.
        CompletableFuture<Void> announcing = CompletableFuture.runAsync(
                () -> startupServer.open("The database is being migrated"),
                CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS));
        try {
            flyway.migrate();
        } catch (FlywayException failure) {
            // These mean no connection (08), no role (28), database (3D) or schema (42501) yet, or a starting server
            // (57).
            if (failure.getCause() instanceof SQLException cause
                    && (cause.getSQLState() == null || cause.getSQLState().matches("(08|28|3D|57).*|42501"))) {
                throw new Unavailable("PostgreSQL is not ready", cause);
            }
            throw failure;
        } finally {
            announcing.cancel(false);
        }
    }
}
