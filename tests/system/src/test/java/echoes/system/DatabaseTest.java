package echoes.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import echoes.stack.LocalStack;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;

class DatabaseTest {
    private static final String INSUFFICIENT_PRIVILEGE = "42501";
    private static final String INVALID_PASSWORD = "28P01";

    private final TestStack stack = TestStack.shared();

    @Test
    void aCommitIsDurable() throws Exception {
        assertThat(query("player", "show fsync")).isEqualTo("on");
        assertThat(query("player", "show synchronous_commit")).isEqualTo("on");
    }

    @Test
    void aServiceReadsItsOwnSchemaAndNoOther() throws Exception {
        for (String owner : LocalStack.SERVICES) {
            String migrations = "select count(*) from " + owner + ".flyway_schema_history";
            assertThat(Integer.parseInt(query(owner, migrations))).isPositive();
            for (String other : LocalStack.SERVICES) {
                if (!other.equals(owner)) {
                    assertThatExceptionOfType(SQLException.class)
                            .isThrownBy(() -> query(other, migrations))
                            .returns(INSUFFICIENT_PRIVILEGE, SQLException::getSQLState);
                }
            }
        }
    }

    @Test
    void aRoleNeedsItsPasswordWhichOnlyTheOwnerOfTheFolderCanRead() throws Exception {
        String url = "jdbc:postgresql://" + stack.running().postgres() + "/echoes";
        assertThatExceptionOfType(SQLException.class)
                .isThrownBy(() ->
                        DriverManager.getConnection(url, "player", "wrong").close())
                .returns(INVALID_PASSWORD, SQLException::getSQLState);
        assertThat(Files.getPosixFilePermissions(Path.of(stack.running().data(), "passwords", "player")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    private String query(String role, String sql) throws Exception {
        try (Connection connection = stack.connect(role);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            assertThat(rows.next()).isTrue();
            return rows.getString(1);
        }
    }
}
