package echoes.operations;

import static java.util.stream.Collectors.joining;

import echoes.stack.LocalStack;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** Statements on one connection. Each commits by itself unless it is in a transaction. */
record SqlSession(Connection connection) {
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    interface Work<E extends Exception> {
        void run() throws SQLException, E;
    }

    /** One query over every service's schema, in which {@code %1$s} stands for the service. */
    static String overAllServices(String query) {
        return over(LocalStack.SERVICES, query);
    }

    static String over(List<String> services, String query) {
        return services.stream().map(query::formatted).collect(joining(" union all ", "(", ")"));
    }

    long update(String statement, Object... parameters) throws SQLException {
        try (PreparedStatement prepared = prepare(statement, parameters)) {
            return prepared.executeLargeUpdate();
        }
    }

    /** Runs a statement in every service's schema, for which {@code %1$s} stands. */
    long updateAllServices(String statement, Object... parameters) throws SQLException {
        long rows = 0;
        for (String service : LocalStack.SERVICES) {
            rows += update(statement.formatted(service), parameters);
        }
        return rows;
    }

    <T> List<T> list(Row<T> reader, String query, Object... parameters) throws SQLException {
        List<T> values = new ArrayList<>();
        try (PreparedStatement prepared = prepare(query, parameters);
                ResultSet rows = prepared.executeQuery()) {
            while (rows.next()) {
                values.add(reader.read(rows));
            }
        }
        return values;
    }

    long number(String query, Object... parameters) throws SQLException {
        return list(row -> row.getLong(1), query, parameters).getFirst();
    }

    <E extends Exception> void inTransaction(Work<E> work) throws SQLException, E {
        connection.setAutoCommit(false);
        try {
            work.run();
            connection.commit();
        } finally {
            if (!connection.isClosed()) {
                connection.rollback();
                connection.setAutoCommit(true);
            }
        }
    }

    CopyManager copier() throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }

    private PreparedStatement prepare(String sql, Object... parameters) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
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
