package echoes.peers;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.postgres.SessionPool;
import echoes.eventsourcing.postgres.SqlSession;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** The PostgreSQL and the Kafka that all contenders share. */
record Servers(String postgres, String password, Cluster kafka) {
    static final String USER = "postgres";

    /** The driver rewrites a peer's batch into one statement, like ours, and reads rows in binary, as services do. */
    String url() {
        return "jdbc:postgresql://" + postgres + "/echoes?reWriteBatchedInserts=true&prepareThreshold=-1";
    }

    HikariDataSource pool(int connections, String schema) {
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl(url() + "&currentSchema=" + schema);
        pool.setUsername(USER);
        pool.setPassword(password);
        pool.setMaximumPoolSize(connections);
        HikariDataSource filling = new HikariDataSource(pool);
        // Opening connections is no part of what is measured.
        while (filling.getHikariPoolMXBean().getTotalConnections() < connections) {
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
        }
        return filling;
    }

    /** The connections are opened at once, since opening them is no part of what is measured. */
    SessionPool sessions(int connections, String schema) {
        return new SessionPool(connections, () -> connect("&currentSchema=" + schema));
    }

    /** Each flush of the log takes that much longer, as on a slower disk. */
    void delayCommits(int micros) {
        execute(
                "alter system set commit_delay = " + micros,
                "alter system set commit_siblings = 0",
                "select pg_reload_conf()");
    }

    /** Empties the tables, so that no measurement pays for the rows, vacuuming or checkpoints of the one before. */
    void empty() {
        try (SqlSession sql = connect("")) {
            String tables =
                    "select format('%I.%I', schemaname, tablename) from pg_tables where schemaname in ('world', 'public')";
            execute(
                    "truncate " + String.join(", ", sql.list(row -> row.getString(1), tables))
                            + " restart identity cascade",
                    "checkpoint");
        }
    }

    void execute(String... statements) {
        try (SqlSession sql = connect("")) {
            for (String statement : statements) {
                sql.run(statement, PreparedStatement::execute);
            }
        }
    }

    private SqlSession connect(String options) {
        try {
            return new SqlSession(DriverManager.getConnection(url() + options, USER, password));
        } catch (SQLException failure) {
            throw SqlSession.unchecked(failure);
        }
    }
}
