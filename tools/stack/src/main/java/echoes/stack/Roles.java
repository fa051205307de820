package echoes.stack;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The database's roles: one for each service, owning a schema that no other service can read, and one for operators. */
public final class Roles {
    public static final String SUPERUSER = "postgres";
    /** A member of every service's role, so that it can see all the schemas in one snapshot. */
    public static final String OPERATIONS = "operations";

    public static final List<String> ALL =
            Stream.concat(LocalStack.SERVICES.stream(), Stream.of(OPERATIONS)).toList();

    static final String DATABASE = "echoes";

    private Roles() {}

    /** Creates whatever is missing and sets every password, so a try that was cut short is finished by the next. */
    public static void prepare(String address, String superuserPassword, Map<String, String> passwords)
            throws SQLException {
        try (Connection server = connect(address, "postgres", SUPERUSER, superuserPassword);
                Statement sql = server.createStatement()) {
            if (isEmpty(sql, "select from pg_database where datname = '" + DATABASE + "'")) {
                sql.execute("create database " + DATABASE);
            }
        }
        try (Connection database = connect(address, DATABASE, SUPERUSER, superuserPassword);
                Statement sql = database.createStatement()) {
            database.setAutoCommit(false);
            for (String role : ALL) {
                if (isEmpty(sql, "select from pg_roles where rolname = '" + role + "'")) {
                    sql.execute("create role " + role + " login");
                }
                sql.execute(
                        "alter role " + role + " password " + sql.enquoteLiteral(requireNonNull(passwords.get(role))));
            }
            for (String service : LocalStack.SERVICES) {
                sql.execute("create schema if not exists authorization " + service);
                sql.execute("grant " + service + " to " + OPERATIONS);
            }
            database.commit();
        }
    }

    static Connection connect(String address, String database, String role, String password) throws SQLException {
        return DriverManager.getConnection(
                "jdbc:postgresql://" + address + "/" + database + "?loginTimeout=10", role, password);
    }

    private static boolean isEmpty(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            return !rows.next();
        }
    }
}
