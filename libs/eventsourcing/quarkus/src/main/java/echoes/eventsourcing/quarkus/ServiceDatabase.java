package echoes.eventsourcing.quarkus;

import io.agroal.api.AgroalDataSource;
import jakarta.inject.Singleton;
import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;

/** A service's own schema, through plain JDBC. Each statement commits by itself. */
@Singleton
public final class ServiceDatabase implements ConnectionPool {
    public interface Work<T> {
        T with(PreparedStatement statement) throws SQLException;
    }

    private final DataSource dataSource;

    public ServiceDatabase(DataSource dataSource) {
        this.dataSource = dataSource;
    }

    @Override
    public void ping() {
        run("select 1", PreparedStatement::execute);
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

    /** The first column of each row. */
    public List<UUID> ids(String sql, Object... parameters) {
        return run(sql, statement -> {
            for (int index = 0; index < parameters.length; index++) {
                statement.setObject(index + 1, parameters[index]);
            }
            List<UUID> ids = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    ids.add(rows.getObject(1, UUID.class));
                }
            }
            return ids;
        });
    }

    public <T> T run(String sql, Work<T> work) {
        try (Connection connection = dataSource.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            return work.with(statement);
        } catch (SQLException failure) {
            // Connections die together. Found one by one, each silent one would cost a caller the whole socket timeout.
            if (failure.getCause() instanceof SocketTimeoutException && dataSource instanceof AgroalDataSource pool) {
                pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
            }
            throw SqlFailures.translate(failure.getSQLState(), failure);
        }
    }
}
