package echoes.gateway.accounts;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import echoes.admin.AccountAdmin;
import echoes.eventsourcing.quarkus.ServiceDatabase;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AdminTest {
    @Inject
    ServiceDatabase database;

    private AccountAdmin admin() {
        return new AccountAdmin(database);
    }

    @Test
    void aRoleAndAnIssuedTokenCountFromTheirGrantToTheirEnd() throws Exception {
        Player player = GATEWAY.playing("staff");
        player.register("Zoë Counter");
        String events = "/api/staff/runs/" + player.run() + "/events";
        assertProblem(player.get(events), 403, "missing_role", "analyst or operator");

        AccountAdmin.IssuedToken issued = admin().issueToken("Zoe\u0308 Counter", "analyst", "nightly");
        Player script = new Player(GATEWAY, issued.token());
        assertThat(script.get(events).<String>path("[0].data.seed")).isEqualTo("staff");
        assertThat(admin().list())
                .contains("{\"player_id\":\"" + issued.playerId()
                        + "\",\"name\":\"Zoë Counter\",\"roles\":\"analyst\",\"tokens\":\"nightly\"}");

        admin().revoke(issued.playerId(), "analyst");
        assertProblem(script.get(events), 403, "missing_role", "analyst");

        admin().endTokens(issued.playerId(), "nightly");
        assertProblem(script.get("/api/runs"), 401, "invalid_token", "not known");
        player.get("/api/runs").then().statusCode(200);
        assertThat(GATEWAY.sql("select id from admin_request")).isEmpty();
    }

    @Test
    void aRefusalSaysWhy() {
        assertThatThrownBy(() -> admin().grant("No Such", "operator")).hasMessageContaining("'No Such'");
        assertThatThrownBy(() -> admin().issueToken(null, null, "two words")).hasMessageContaining("a label has");
    }

    @Test
    void aRoleThatTheDatabaseRejectsIsRefusedAndLeavesNoToken() {
        String player = GATEWAY.request().post("/api/auth/guest").path("player_id");

        assertThatThrownBy(() -> admin().issueToken(player, "captain", "orphan"))
                .hasMessageContaining("rejected");
        assertThat(GATEWAY.sql("select label from sign_in where label = 'orphan'"))
                .isEmpty();
    }

    @Test
    void aLeftOverRequestThatThisBuildCannotReadHoldsUpNoOther() throws Exception {
        GATEWAY.sql(
                "insert into admin_request (id, operation, expires_at) values (gen_random_uuid(), 'RENAME', now())");

        assertThat(admin().list()).startsWith("[");
    }

    @Test
    void aRequestThatItsCommandHasLeftBehindExpires() {
        String player = GATEWAY.request().post("/api/auth/guest").path("player_id");

        GATEWAY.sql(
                "insert into admin_request (id, operation, who, role, expires_at) values (gen_random_uuid(), 'GRANT', '"
                        + player + "', 'operator', now() - interval '1 second')");

        await().until(() -> GATEWAY.sql("select id from admin_request").isEmpty());
        assertThat(GATEWAY.sql("select role from role where account = '" + player + "'"))
                .isEmpty();
    }
}
