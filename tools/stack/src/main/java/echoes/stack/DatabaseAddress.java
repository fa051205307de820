package echoes.stack;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** A local stack's one database, at {@code host:port}. */
record DatabaseAddress(String address, DatabasePasswords passwords) {
    Connection connect(String role) throws SQLException, IOException {
        return Roles.connect(address, Roles.DATABASE, role, passwords.of(role));
    }

    /** How a service finds the database. */
    Map<String, String> environment(String service) throws IOException {
        String url = "postgresql://" + address + "/" + Roles.DATABASE;
        return Map.of(
                "QUARKUS_DATASOURCE_JDBC_URL",
                "jdbc:" + url,
                "QUARKUS_DATASOURCE_REACTIVE_URL",
                url,
                "QUARKUS_DATASOURCE_USERNAME",
                service,
                "QUARKUS_DATASOURCE_PASSWORD",
                passwords.of(service));
    }

    void prepare(String superuserPassword) throws SQLException, IOException {
        Map<String, String> byRole = new HashMap<>();
        for (String role : Roles.ALL) {
            byRole.put(role, passwords.of(role));
        }
        Roles.prepare(address, superuserPassword, byRole);
    }
}
