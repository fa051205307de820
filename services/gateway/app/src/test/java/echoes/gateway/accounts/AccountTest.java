package echoes.gateway.accounts;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class AccountTest {

    private Response post(String route, Map<String, String> body) {
        return GATEWAY.request().contentType("application/json").body(body).post("/api/auth/" + route);
    }

    private Player signIn(String name, String password) {
        return new Player(
                GATEWAY,
                post("login", Map.of("name", name, "password", password))
                        .then()
                        .statusCode(200)
                        .extract()
                        .path("token"));
    }

    @Test
    void aGuestTakesANameKeepsTheirRunsAndSignsOutOnOneDeviceOnly() throws Exception {
        Player guest = GATEWAY.playing("kept");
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
        Player owner = new Player(GATEWAY);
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
        Player player = GATEWAY.playing("name " + name);
        player.register(name);
        player.act("retire");

        Response board = player.request().queryParam("seed", "name " + name).get("/api/leaderboard?around_me=true");

        assertThat(board.<List<String>>path("standings.name")).containsExactly(name);
    }

    @Test
    void aBadOrTakenNameAndAShortPasswordAreRefused() {
        new Player(GATEWAY).register("Straße");
        Player player = new Player(GATEWAY);
        BiFunction<String, String, Response> register =
                (name, password) -> player.post("/api/auth/register", Map.of("name", name, "password", password));

        assertProblem(register.apply("ＳＴＲＡＳＳＥ", Player.PASSWORD), 409, "name_taken", "already");
        assertProblem(register.apply("x".repeat(33), Player.PASSWORD), 400, "invalid_field", "32");
        assertProblem(register.apply("evil\u202Ename", Player.PASSWORD), 400, "invalid_field", "visible");
        assertProblem(register.apply("Brief", "short"), 400, "invalid_field", "8 characters");
        player.register("Brief");
        assertProblem(register.apply("Briefer", Player.PASSWORD), 409, "already_named", "already");
    }
}
