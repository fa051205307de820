package echoes.eventsourcing.postgres;

import echoes.eventsourcing.Unavailable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/**
 * One connection, for a tool. Each statement commits by itself unless it is in a transaction, and any failure is thrown as
 * {@link Unavailable} with PostgreSQL's own words.
 */
public record SqlSession(Connection connection) implements Sql, AutoCloseable {
    public interface Transaction<E extends Exception> {
        void run() throws SQLException, E;
    }

    @Override
    public <T> T run(String sql, Work<T> work) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return work.with(statement);
        } catch (SQLException failure) {
            throw unchecked(failure);
        }
    }

    /** Commits if the work returns, and rolls back if it throws. */
    public <E extends Exception> void inTransaction(Transaction<E> work) throws E {
        try {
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
        } catch (SQLException failure) {
            throw unchecked(failure);
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw unchecked(failure);
        }
    }

    public static Unavailable unchecked(SQLException failure) {
        return new Unavailable("PostgreSQL: " + failure.getMessage(), failure);
    }
}
