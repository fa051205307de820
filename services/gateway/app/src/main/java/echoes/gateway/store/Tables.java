package echoes.gateway.store;

import echoes.eventsourcing.Unavailable;
import io.quarkus.vertx.VertxContextSupport;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hibernate.reactive.mutiny.Mutiny;

/**
 * Hibernate Reactive, for callers on threads that may wait. Queries are native SQL, since the first use of HQL holds an
 * event loop for seconds while its parser loads.
 */
@Singleton
public final class Tables {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Mutiny.SessionFactory sessions;

    Tables(Mutiny.SessionFactory sessions) {
        this.sessions = sessions;
    }

    /** For one statement, which commits by itself. */
    public <T> T run(Function<Mutiny.StatelessSession, Uni<T>> work) {
        return await(() -> sessions.withStatelessSession(work));
    }

    public <T> T inTransaction(Function<Mutiny.StatelessSession, Uni<T>> work) {
        return await(() -> sessions.withStatelessTransaction(work));
    }

    private static <T> T await(Supplier<Uni<T>> work) {
        try {
            return VertxContextSupport.subscribeAndAwait(
                    () -> work.get().ifNoItem().after(PATIENCE).fail());
        } catch (Throwable failure) {
            throw new Unavailable("PostgreSQL did not answer", failure);
        }
    }
}
