package echoes.gateway.database;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import echoes.eventsourcing.quarkus.ConnectionPool;
import echoes.eventsourcing.quarkus.SqlFailures;
import io.quarkus.vertx.VertxContextSupport;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.unchecked.Unchecked;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.DatabaseException;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.hibernate.reactive.mutiny.Mutiny;

/**
 * Hibernate Reactive, for callers on threads that may wait. Queries are native SQL, since the first use of HQL holds an
 * event loop for seconds while its parser loads. Parameters are written {@code ?1}, {@code ?2}, and are never null.
 */
@Singleton
public final class Tables implements ConnectionPool {
    static final Duration TIMEOUT = Duration.ofSeconds(5);

    public record Change(String sql, List<Object> parameters) {
        public static Change of(String sql, Object... parameters) {
            return new Change(sql, List.of(parameters));
        }
    }

    private final Mutiny.SessionFactory sessions;
    private final ObjectMapper json;

    /** The probe and transactions, which are mostly the projector's, pass it by, so a flood of requests starves neither. */
    private final Bulkhead requests;

    Tables(
            Mutiny.SessionFactory sessions,
            ObjectMapper json,
            @ConfigProperty(name = "quarkus.datasource.reactive.max-size") int connections) {
        this.requests = new Bulkhead(2 * connections, TIMEOUT);
        this.sessions = sessions;
        this.json = json;
    }

    @Override
    public void ping() {
        await(() -> sessions.withStatelessSession(
                session -> session.createNativeQuery("select 1", Integer.class).getSingleResult()));
    }

    /** For one statement, which commits by itself. */
    public <T> T run(Function<Mutiny.StatelessSession, Uni<T>> work) {
        return requests.run(() -> await(() -> sessions.withStatelessSession(work)));
    }

    /** Each row as a record, whose components are named as the columns are. */
    public <T> List<T> rows(Class<T> type, String sql, Object... parameters) {
        List<String> rows = run(session -> {
            Mutiny.SelectionQuery<String> query = session.createNativeQuery(
                    "select cast(row_to_json(found) as text) from (" + sql + ") found", String.class);
            for (int i = 0; i < parameters.length; i++) {
                query.setParameter(i + 1, parameters[i]);
            }
            return query.getResultList();
        });
        return rows.stream()
                .map(Unchecked.function(row -> json.readValue(row, type)))
                .toList();
    }

    public <T> Optional<T> row(Class<T> type, String sql, Object... parameters) {
        return rows(type, sql, parameters).stream().findFirst();
    }

    public boolean any(String sql, Object... parameters) {
        return !rows(JsonNode.class, sql + " limit 1", parameters).isEmpty();
    }

    /** Whether it changed any row. */
    public boolean change(String sql, Object... parameters) {
        return run(session -> execute(session, Change.of(sql, parameters))) > 0;
    }

    /** In one transaction. */
    public void change(List<Change> changes) {
        inTransaction(session -> execute(session, changes));
    }

    /** In one transaction, whose changes are worked out once it has the lock. */
    public void change(Change lock, Supplier<List<Change>> changes) {
        inTransaction(session -> execute(session, lock)
                .chain(() -> Uni.createFrom()
                        .completionStage(requireNonNull(Vertx.currentContext())
                                .executeBlocking(changes::get, false)
                                .toCompletionStage()))
                .chain(all -> execute(session, all)));
    }

    private void inTransaction(Function<Mutiny.StatelessSession, Uni<Integer>> work) {
        await(() -> sessions.withStatelessTransaction(work));
    }

    private static Uni<Integer> execute(Mutiny.StatelessSession session, List<Change> changes) {
        Uni<Integer> done = Uni.createFrom().item(0);
        for (Change change : changes) {
            done = done.chain(() -> execute(session, change));
        }
        return done;
    }

    /** Many rows as one parameter, for {@code json_to_recordset}. */
    public String asJson(List<?> rows) {
        return json.valueToTree(rows).toString();
    }

    private static Uni<Integer> execute(Mutiny.StatelessSession session, Change change) {
        Mutiny.Query<?> query = session.createNativeQuery(change.sql());
        for (int i = 0; i < change.parameters().size(); i++) {
            query.setParameter(i + 1, change.parameters().get(i));
        }
        return query.executeUpdate();
    }

    /**
     * Only the caller gives up. Cancelling the work would hand its connection, which still owes an answer, to the next
     * caller; left alone, it gets the answer or is cut by {@link ReactivePool}.
     */
    private static <T> T await(Supplier<Uni<T>> work) {
        try {
            return VertxContextSupport.subscribeAndAwait(() -> Uni.createFrom()
                    .<T>emitter(caller -> work.get().subscribe().with(caller::complete, caller::fail))
                    .ifNoItem()
                    .after(TIMEOUT)
                    .fail());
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
