package echoes.eventsourcing.postgres;

import static java.util.stream.Collectors.joining;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Runs statements on PostgreSQL through plain JDBC. A service's implementation takes a pooled connection for each
 * statement, and a tool's is a {@link SqlSession}. A parameter that is a collection is sent as an array of text.
 */
public interface Sql {
    interface Work<T> {
        T with(PreparedStatement statement) throws SQLException;
    }

    interface RowMapper<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Prepares the statement and does the work on it. Failures are thrown unchecked. */
    <T> T run(String sql, Work<T> work);

    default <T> List<T> list(RowMapper<T> mapper, String query, Object... parameters) {
        return run(query, statement -> {
            List<T> values = new ArrayList<>();
            try (ResultSet rows = bind(statement, parameters).executeQuery()) {
                while (rows.next()) {
                    values.add(mapper.read(rows));
                }
            }
            return values;
        });
    }

    /** The one value of a query. */
    default long number(String query, Object... parameters) {
        return list(row -> row.getLong(1), query, parameters).getFirst();
    }

    /** The first column of each row. */
    default List<UUID> ids(String query, Object... parameters) {
        return list(row -> row.getObject(1, UUID.class), query, parameters);
    }

    /** Returns the number of rows changed. */
    default long update(String statement, @Nullable Object... parameters) {
        return run(statement, prepared -> bind(prepared, parameters).executeLargeUpdate());
    }

    /** Runs a statement once in each schema, for which {@code %1$s} stands. */
    default void updateEach(List<String> schemas, String statement, Object... parameters) {
        schemas.forEach(schema -> update(statement.formatted(schema), parameters));
    }

    /** One subquery over several schemas, for each of which {@code %1$s} stands. It sees them all in one snapshot. */
    static String union(List<String> schemas, String query) {
        return schemas.stream().map(query::formatted).collect(joining(" union all ", "(", ")"));
    }

    static PreparedStatement bind(PreparedStatement statement, @Nullable Object... parameters) throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(
                    i + 1,
                    parameters[i] instanceof Collection<?> many
                            ? many.stream().map(Object::toString).toArray(String[]::new)
                            : parameters[i]);
        }
        return statement;
    }
}
