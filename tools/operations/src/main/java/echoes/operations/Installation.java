package echoes.operations;

import echoes.eventsourcing.OperatorsLock;
import echoes.eventsourcing.kafka.Cluster;
import echoes.stack.Roles;
import echoes.stack.RunningStack;
import echoes.stack.StackFailure;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** An installation's Kafka and PostgreSQL, near or far, as an operator reaches them. */
public final class Installation implements AutoCloseable {

    private interface Door {
        Connection open() throws SQLException;
    }

    final SqlSession sql;
    final Cluster kafka;
    final Reporter reporter;

    private final Door database;

    private Installation(Door database, Cluster kafka, Reporter reporter) throws SQLException {
        this.database = database;
        this.sql = new SqlSession(database.open());
        this.kafka = kafka;
        this.reporter = reporter;
    }

    public static Installation of(RunningStack stack, Reporter reporter) throws SQLException {
        return new Installation(() -> connect(stack), Cluster.at(stack.kafka()), reporter);
    }

    private static Connection connect(RunningStack stack) throws SQLException {
        try {
            return stack.connect(Roles.OPERATIONS);
        } catch (IOException failure) {
            throw new StackFailure("cannot read the database password: " + failure, failure);
        }
    }

    /** @param postgres host:port, or a URL that names the database and any options */
    public static Installation remote(String kafka, String postgres, String user, String password, Reporter reporter)
            throws SQLException {
        return new Installation(
                () -> DriverManager.getConnection(url(postgres), user, password), Cluster.at(kafka), reporter);
    }

    public static String url(String postgres) {
        return postgres.contains("://")
                ? postgres.replaceFirst("^(jdbc:)?postgres(ql)?://", "jdbc:postgresql://")
                : "jdbc:postgresql://" + postgres + "/echoes";
    }

    Connection anotherConnection() throws SQLException {
        return database.open();
    }

    /** Keeps out any other operation that changes the installation, until this site is closed. */
    void lock() throws SQLException {
        OperatorsLock.take(sql.connection());
    }

    @Override
    public void close() throws SQLException {
        sql.connection().close();
    }
}
