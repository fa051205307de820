package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Unavailable;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import javax.sql.DataSource;

/** A service's own schema, through plain JDBC. Each statement commits by itself. */
@Singleton
public final class Database {
    public interface Work<T> {
        T with(PreparedStatement statement) throws SQLException;
    }

    private final DataSource dataSource;

    public Database(DataSource dataSource) {
        this.dataSource = dataSource;
    }

    /** The one value of a query. */
    public long number(String sql) {
        return run(sql, statement -> {
            try (ResultSet row = statement.executeQuery()) {
                row.next();
                return row.getLong(1);
            }
        });
    }

    public <T> T run(String sql, Work<T> work) {
        try (Connection connection = dataSource.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            return work.with(statement);
        } catch (SQLException failure) {
            throw new Unavailable("PostgreSQL did not answer", failure);
        }
    }
}
