package echoes.stack;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;

/** The one database, at {@code host:port}. In it each service owns a schema that no other service can read. */
record Database(String address, Passwords passwords) {
    static final String SUPERUSER = "postgres";
    private static final String NAME = "echoes";

    Connection connect(String role) throws SQLException, IOException {
        return connect(NAME, role, passwords.of(role));
    }

    /** How a service finds the database. */
    Map<String, String> environment(String service) throws IOException {
        return Map.of(
                "QUARKUS_DATASOURCE_JDBC_URL",
                "jdbc:" + url(NAME),
                "QUARKUS_DATASOURCE_REACTIVE_URL",
                url(NAME),
                "QUARKUS_DATASOURCE_USERNAME",
                service,
                "QUARKUS_DATASOURCE_PASSWORD",
                passwords.of(service));
    }

    /** Creates whatever is missing, so a start that was cut short is finished by the next. */
    void prepare(String superuserPassword, List<String> services) throws SQLException, IOException {
        try (Connection server = connect("postgres", SUPERUSER, superuserPassword);
                Statement sql = server.createStatement()) {
            if (isEmpty(sql, "select from pg_database where datname = '" + NAME + "'")) {
                sql.execute("create database " + NAME);
            }
        }
        try (Connection database = connect(NAME, SUPERUSER, superuserPassword);
                Statement sql = database.createStatement()) {
            database.setAutoCommit(false);
            for (String service : services) {
                if (isEmpty(sql, "select from pg_roles where rolname = '" + service + "'")) {
                    sql.execute("create role " + service + " login");
                }
                String password = sql.enquoteLiteral(passwords.of(service));
                sql.execute("alter role " + service + " password " + password);
                sql.execute("create schema if not exists authorization " + service);
            }
            database.commit();
        }
    }

    private Connection connect(String database, String role, String password) throws SQLException {
        return DriverManager.getConnection("jdbc:" + url(database) + "?loginTimeout=10", role, password);
    }

    private String url(String database) {
        return "postgresql://" + address + "/" + database;
    }

    private static boolean isEmpty(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            return !rows.next();
        }
    }
}
