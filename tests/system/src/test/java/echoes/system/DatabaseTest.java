package echoes.system;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;

import echoes.stack.LocalStack;
import echoes.stack.Roles;
import echoes.stack.RunningStack.Member;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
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

    /** The last migration is undone, and made to take longer than any connection of the pool may be silent. */
    @Test
    @Drill
    void aLongMigrationIsWaitedForAndItsServiceIsAliveMeanwhile() throws Exception {
        stack.sql(Roles.SUPERUSER, """
                drop table world.topic_layout;
                delete from world.flyway_schema_history where version = '2';
                create function public.slowly() returns event_trigger language plpgsql as 'begin perform pg_sleep(35); end';
                create event trigger slowly on ddl_command_start when tag in ('CREATE TABLE') execute function public.slowly()""");
        try {
            stack.kill("world");
            Member migrating = stack.member("world");
            String health = "http://127.0.0.1:" + migrating.port() + "/q/health/";

            await().atMost(Cli.TIMEOUT)
                    .ignoreExceptions()
                    .until(() -> given().get(health + "ready").asString().contains("being migrated"));
            given().get(health + "live").then().statusCode(200);
            assertThat(query("world", "select count(*) from pg_stat_activity where application_name = 'migration'"))
                    .isNotEqualTo("0");
            stack.awaitHealthy();

            assertThat(stack.member("world")).isEqualTo(migrating);
        } finally {
            stack.sql(Roles.SUPERUSER, "drop function public.slowly() cascade");
        }
    }

    private String query(String role, String sql) throws Exception {
        return stack.sql(role, sql).orElseThrow();
    }
}
