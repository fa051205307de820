package echoes.system.api;

import static echoes.harness.Player.json;
import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Player;
import echoes.system.TestStack;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the operator's commands do to accounts. */
class AccountToolsTest {
    private final TestStack stack = TestStack.shared();

    @Test
    void aPlayerDownloadsTheirDataAndDeletesItBeyondAnyRebuild() throws Exception {
        Player player = stack.playing("farewell");
        player.register("Soon Gone");
        player.act("wait");
        player.act("retire");
        Response download = player.get("/api/account/export");
        JsonPath data = json(download);
        assertThat(data.getString("account.name")).isEqualTo("Soon Gone");
        assertThat(data.getList("runs[0].actions.action.type")).containsExactly("wait", "retire");
        assertThat(data.getString("runs[0].seed")).isEqualTo("farewell");
        assertThat(download.asString()).doesNotContain("argon2");
        assertThat(rowsWith("Soon Gone")).isEqualTo(1);
        assertThat(rowsWith("Soon Gone", "$argon2id$")).isEqualTo(1);

        assertProblem(
                player.post("/api/account/delete", Map.of("password", "not the one")),
                403,
                "wrong_credentials",
                "password");
        player.post("/api/account/delete", Map.of("password", Player.PASSWORD))
                .then()
                .statusCode(204);
        stack.cli("rebuild").data();

        assertThat(rowsWith("Soon Gone")).isZero();
        assertProblem(player.get("/api/runs"), 401, "invalid_token", "not known");
        JsonPath board = json(new Player(stack).get("/api/leaderboard?seed=farewell"));
        assertThat(board.getList("standings.name")).containsExactly((Object) null);
        assertThat(board.getInt("runs")).isEqualTo(1);
    }

    @Test
    void anOperatorGivesAndTakesRolesAndTokens() {
        Player player = stack.playing("staff");
        player.register("Counter");
        String events = "/api/staff/runs/" + player.run() + "/events";

        Player script = new Player(
                stack,
                stack.cli("admin", "token", "Counter", "--role", "analyst", "--label", "nightly")
                        .data()
                        .strip());
        assertThat(script.get(events).<String>path("[0].data.seed")).isEqualTo("staff");
        stack.cli("admin", "revoke", "analyst", "Counter").data();
        assertProblem(script.get(events), 403, "missing_role", "analyst");
        stack.cli("admin", "end-token", "Counter", "nightly").data();

        assertProblem(script.get("/api/runs"), 401, "invalid_token", "not known");
        player.get("/api/runs").then().statusCode(200);
        stack.cli("admin", "grant", "operator", "Counter").data();
        assertThat(stack.cli("admin", "list").data()).contains("\"name\":\"Counter\",\"roles\":\"operator\"");
        assertThat(stack.cli("admin", "grant", "operator", "No Such").failure()).contains("No Such");
    }

    /** In any table of the gateway's but the journal, whose bodies the contracts keep free of names. */
    private long rowsWith(String... texts) throws Exception {
        long found = 0;
        try (Connection database = stack.connect("gateway");
                ResultSet tables = database.getMetaData().getTables(null, "gateway", null, new String[] {"TABLE"})) {
            while (tables.next()) {
                try (PreparedStatement search = database.prepareStatement("select count(*) from "
                        + tables.getString("TABLE_NAME") + " line where line::text like all (?)")) {
                    search.setObject(
                            1, Stream.of(texts).map(text -> "%" + text + "%").toArray(String[]::new));
                    ResultSet count = search.executeQuery();
                    count.next();
                    found += count.getLong(1);
                }
            }
        }
        return found;
    }
}
