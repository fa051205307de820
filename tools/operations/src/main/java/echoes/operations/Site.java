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
public final class Site implements AutoCloseable {

    final Sql sql;
    final Cluster kafka;
    final Reporter reporter;

    private Site(Connection database, Cluster kafka, Reporter reporter) {
        this.sql = new Sql(database);
        this.kafka = kafka;
        this.reporter = reporter;
    }

    public static Site of(RunningStack stack, Reporter reporter) throws SQLException {
        try {
            return new Site(stack.connect(Roles.OPERATIONS), Cluster.at(stack.kafka()), reporter);
        } catch (IOException failure) {
            throw new StackFailure("cannot read the database password: " + failure, failure);
        }
    }

    /** @param postgres host:port, or a URL that names the database and any options */
    public static Site remote(String kafka, String postgres, String user, String password, Reporter reporter)
            throws SQLException {
        return new Site(DriverManager.getConnection(url(postgres), user, password), Cluster.at(kafka), reporter);
    }

    public static String url(String postgres) {
        return postgres.contains("://")
                ? postgres.replaceFirst("^(jdbc:)?postgres(ql)?://", "jdbc:postgresql://")
                : "jdbc:postgresql://" + postgres + "/echoes";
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
