package echoes.gateway.database;

import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hibernate.query.spi.QueryEngine;
import org.hibernate.query.sqm.NodeBuilder;
import org.hibernate.reactive.mutiny.Mutiny;

/**
 * Entities and typed queries, for callers on threads that may wait. A query is HQL with the parameters {@code ?1},
 * {@code ?2}, and its result type is an entity, one value, or a record whose components are the selected values in order.
 *
 * <p>The caller's thread parses each query into Hibernate's cache first, since a first parse is too slow for an event loop.
 */
public abstract class Statements {
    final Mutiny.SessionFactory sessions;

    Statements(Mutiny.SessionFactory sessions) {
        this.sessions = sessions;
    }

    /** Runs the work on an event loop, and waits for its result. */
    public abstract <T> T run(Function<Mutiny.StatelessSession, Uni<T>> work);

    public <T> Optional<T> find(Class<T> entity, Object id) {
        return run(session -> session.get(entity, id).map(Optional::ofNullable));
    }

    public void insert(Object entity) {
        run(session -> session.insert(entity).replaceWith(entity));
    }

    public <T> List<T> list(Class<T> type, String hql, Object... parameters) {
        parser().interpretHql(hql, type);
        return run(session -> {
            Mutiny.SelectionQuery<T> query = session.createSelectionQuery(hql, type);
            return bind(query, parameters).getResultList();
        });
    }

    /** The query itself must limit its rows. A null value counts as none. */
    public <T> Optional<T> first(Class<T> type, String hql, Object... parameters) {
        List<T> rows = list(type, hql, parameters);
        return rows.isEmpty() ? Optional.empty() : Optional.ofNullable(rows.getFirst());
    }

    /** @param from a query with no select clause, such as {@code from Share where run = ?1} */
    public boolean exists(String from, Object... parameters) {
        return !list(Integer.class, "select 1 " + from + " order by 1 limit 1", parameters)
                .isEmpty();
    }

    /** Runs an HQL insert, update or delete, and returns the number of rows that it changed. */
    public int update(String hql, Object... parameters) {
        parser().interpretHql(hql, null);
        return run(session -> bind(session.createMutationQuery(hql), parameters).executeUpdate());
    }

    /** Runs SQL that HQL cannot express. It must qualify its tables, as in {@code gateway.account}. */
    public int updateNatively(String sql, Object... parameters) {
        return run(session -> bind(session.createNativeQuery(sql), parameters).executeUpdate());
    }

    private QueryEngine parser() {
        return ((NodeBuilder) sessions.getCriteriaBuilder()).getQueryEngine();
    }

    private static <Q extends Mutiny.AbstractQuery> Q bind(Q query, Object... parameters) {
        for (int index = 0; index < parameters.length; index++) {
            query.setParameter(index + 1, parameters[index]);
        }
        return query;
    }
}
