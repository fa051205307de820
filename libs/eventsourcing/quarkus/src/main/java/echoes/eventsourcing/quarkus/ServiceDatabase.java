package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.postgres.Sql;
import io.agroal.api.AgroalDataSource;
import jakarta.inject.Singleton;
import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import javax.sql.DataSource;

/** A service's own schema, through plain JDBC. Each statement commits by itself. */
@Singleton
public final class ServiceDatabase implements Sql, ConnectionPool {
    private final DataSource dataSource;

    public ServiceDatabase(DataSource dataSource) {
        this.dataSource = dataSource;
    }

    @Override
    public void ping() {
        run("select 1", PreparedStatement::execute);
    }

    @Override
    public <T> T run(String sql, Work<T> work) {
        try (Connection connection = dataSource.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            return work.with(statement);
        } catch (SQLException failure) {
            // After one timeout the others are probably dead too, and each would cost a caller the whole socket
            // timeout.
            if (failure.getCause() instanceof SocketTimeoutException && dataSource instanceof AgroalDataSource pool) {
                pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
            }
            throw SqlFailures.translate(failure.getSQLState(), failure);
        }
    }
}
