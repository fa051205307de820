package echoes.system.api;

import static echoes.system.api.Player.json;
import static echoes.system.api.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.system.TestStack;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccountTest {
    private final TestStack stack = TestStack.shared();

    private Response post(String route, Map<String, String> body) {
        return stack.request().contentType("application/json").body(body).post("/api/auth/" + route);
    }

    private Player signIn(String name, String password) {
        return new Player(
                stack,
                post("login", Map.of("name", name, "password", password))
                        .then()
                        .statusCode(200)
                        .extract()
                        .path("token"));
    }

    @Test
    void aGuestTakesANameKeepsTheirRunsAndSignsOutOnOneDeviceOnly() throws Exception {
        Player guest = Player.playing("kept");
        guest.register("Zoë Keeper");

        Player elsewhere = signIn("  zoe\u0308  KEEPER", Player.PASSWORD);
        assertThat(elsewhere.get("/api/game/state").<String>path("run_id")).isEqualTo(guest.run());
        assertThat(elsewhere.get("/api/auth/session").<String>path("name")).isEqualTo("Zoë Keeper");
        elsewhere.post("/api/auth/logout", "").then().statusCode(204);

        assertProblem(elsewhere.get("/api/game/state"), 401, "invalid_token", "not known");
        guest.act("wait");
        assertProblem(
                post("login", Map.of("name", "Zoë Keeper", "password", "not the one")),
                401,
                "wrong_credentials",
                "match");
        assertProblem(
                post("login", Map.of("name", "Nobody At All", "password", "not the one")),
                401,
                "wrong_credentials",
                "match");
    }

    @Test
    void aRecoveryCodeWorksOnceAndEndsEveryOtherToken() {
        Player owner = new Player(stack);
        String code = owner.register("Forgetful");
        Map<String, String> recovery = Map.of(
                "name",
                "Forgetful",
                "recovery_code",
                code.toLowerCase(Locale.ROOT).replace('-', ' '),
                "password",
                "a new password");

        assertThat(post("recover", recovery).then().statusCode(200).extract().<String>path("recovery_code"))
                .hasSameSizeAs(code)
                .isNotEqualTo(code);

        assertProblem(post("recover", recovery), 401, "wrong_credentials", "recovery code");
        assertProblem(owner.get("/api/runs"), 401, "invalid_token", "not known");
        assertProblem(
                post("login", Map.of("name", "Forgetful", "password", Player.PASSWORD)),
                401,
                "wrong_credentials",
                "match");
        signIn("Forgetful", "a new password").get("/api/runs").then().statusCode(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"海の灰", "نامه\u200Cرسان", "क्षत्रिय", "<b>'); drop --", "=1+1 ⛵"})
    void aNameInAnyScriptStaysAsItWasTyped(String name) {
        Player player = Player.playing("name " + name);
        player.register(name);
        player.act("retire");

        Response board = player.request().queryParam("seed", "name " + name).get("/api/leaderboard?around_me=true");

        assertThat(board.<List<String>>path("standings.name")).containsExactly(name);
    }

    @Test
    void aBadOrTakenNameAndAShortPasswordAreRefused() {
        new Player(stack).register("Straße");
        Player player = new Player(stack);
        BiFunction<String, String, Response> register =
                (name, password) -> player.post("/api/auth/register", Map.of("name", name, "password", password));

        assertProblem(register.apply("ＳＴＲＡＳＳＥ", Player.PASSWORD), 409, "name_taken", "already");
        assertProblem(register.apply("x".repeat(33), Player.PASSWORD), 400, "invalid_field", "32");
        assertProblem(register.apply("evil\u202Ename", Player.PASSWORD), 400, "invalid_field", "visible");
        assertProblem(register.apply("Brief", "short"), 400, "invalid_field", "8 characters");
        player.register("Brief");
        assertProblem(register.apply("Briefer", Player.PASSWORD), 409, "already_named", "already");
    }

    @Test
    void aPlayerDownloadsTheirDataAndDeletesItBeyondAnyRebuild() throws Exception {
        Player player = Player.playing("farewell");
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
        Player player = Player.playing("staff");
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
