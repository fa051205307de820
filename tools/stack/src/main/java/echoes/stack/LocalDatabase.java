package echoes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** A local stack's database, at {@code host:port}. Each role's password is a file in {@code data/passwords}. */
record LocalDatabase(String address, Path data) {
    private static final SecureRandom RANDOM = new SecureRandom();

    Connection connect(String role) throws SQLException, IOException {
        return Roles.connect(address, Roles.DATABASE, role, passwordOf(role));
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
                passwordOf(service));
    }

    void prepare(String superuserPassword) throws SQLException, IOException {
        Map<String, String> byRole = new HashMap<>();
        for (String role : Roles.ALL) {
            byRole.put(role, passwordOf(role));
        }
        Roles.prepare(address, superuserPassword, byRole);
    }

    String passwordOf(String role) throws IOException {
        return Files.readString(passwordFile(data, role)).strip();
    }

    /** Makes the password when it is first asked for. */
    static Path passwordFile(Path data, String role) throws IOException {
        Path file = data.resolve("passwords").resolve(role);
        if (Files.notExists(file)) {
            byte[] secret = new byte[24];
            RANDOM.nextBytes(secret);
            Files.createDirectories(file.getParent());
            DataFolder.replace(file, HexFormat.of().formatHex(secret).getBytes(UTF_8));
        }
        return file;
    }
}
