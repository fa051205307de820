package echoes.gateway.database;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.quarkus.ConnectionPool;
import echoes.eventsourcing.quarkus.SqlFailures;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.VertxContextSupport;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.DatabaseException;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jboss.logging.Logger;

/**
 * The gateway's tables, through Hibernate Reactive. Each statement commits by itself, unless it is in a {@link #transaction}.
 * A failure is {@link Unavailable}, or {@link echoes.eventsourcing.Rejected} if the statement's own data caused it.
 */
@Singleton
public final class Database extends Statements implements ConnectionPool {
    /** Carries what a transaction's own code threw past {@link #translate}, which would take it for an outage. */
    @SuppressWarnings("serial")
    private static final class ThrownByWork extends RuntimeException {
        ThrownByWork(RuntimeException cause) {
            super(cause);
        }
    }

    static final Duration TIMEOUT = Duration.ofSeconds(5);
    private static final Logger LOG = Logger.getLogger(Database.class);

    /** Limits single statements. Pings and transactions bypass it, so that requests cannot starve probes or the projector. */
    private final Bulkhead requests;

    Database(
            Mutiny.SessionFactory sessions,
            @ConfigProperty(name = "quarkus.datasource.reactive.max-size") int connections) {
        super(sessions);
        this.requests = new Bulkhead(2 * connections, TIMEOUT);
    }

    /** Loads Hibernate's query engine and tries each entity, after the migrations and before the HTTP port opens. */
    void warmUp(@Observes @Priority(1) StartupEvent event) {
        try {
            sessions.getMetamodel().getEntities().forEach(entity -> {
                String none = "from " + entity.getName() + " where 1 = ?1";
                list(entity.getJavaType(), none, 0);
                update("delete " + none, 0);
            });
        } catch (Unavailable outage) {
            LOG.warnf(outage, "Starting with cold queries");
        }
    }

    @Override
    public void ping() {
        await(() -> sessions.withStatelessSession(
                session -> session.createNativeQuery("select 1", Integer.class).getSingleResult()));
    }

    @Override
    public <T> T run(Function<Mutiny.StatelessSession, Uni<T>> work) {
        return requests.run(() -> await(() -> sessions.withStatelessSession(work)));
    }

    /** Runs the work on a worker thread, and commits its statements unless it throws. It has {@link #TIMEOUT} in all. */
    public <T> T transaction(Function<Statements, T> work) {
        return await(() -> sessions.withStatelessTransaction(session -> {
            Context eventLoop = requireNonNull(Vertx.currentContext());
            Statements statements = new Statements(sessions) {
                @Override
                public <R> R run(Function<Mutiny.StatelessSession, Uni<R>> statement) {
                    return Uni.createFrom()
                            .deferred(() -> statement.apply(session))
                            .runSubscriptionOn(task -> eventLoop.runOnContext(_ -> task.run()))
                            .onFailure()
                            .transform(Database::translate)
                            .await()
                            .indefinitely();
                }
            };
            return Uni.createFrom()
                    .completionStage(eventLoop
                            .executeBlocking(() -> work.apply(statements), false)
                            .toCompletionStage())
                    .onFailure(RuntimeException.class)
                    .transform(ThrownByWork::new);
        }));
    }

    /**
     * Waits for the work, but does not cancel it on a timeout. Cancelling would give the next caller a connection that is
     * still waiting for an answer. Left alone, the connection gets its answer or is closed by {@link ReactivePool}.
     */
    private static <T> T await(Supplier<Uni<T>> work) {
        try {
            return VertxContextSupport.subscribeAndAwait(() -> Uni.createFrom()
                    .<T>emitter(caller -> work.get().subscribe().with(caller::complete, caller::fail))
                    .ifNoItem()
                    .after(TIMEOUT)
                    .fail());
        } catch (ThrownByWork thrown) {
            throw (RuntimeException) requireNonNull(thrown.getCause());
        } catch (Throwable failure) {
            throw translate(failure);
        }
    }

    private static RuntimeException translate(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql) {
                return SqlFailures.translate(sql.getSQLState(), sql);
            }
            if (cause instanceof DatabaseException sql) {
                return SqlFailures.translate(sql.getSqlState(), sql);
            }
        }
        return SqlFailures.translate(null, failure);
    }
}
