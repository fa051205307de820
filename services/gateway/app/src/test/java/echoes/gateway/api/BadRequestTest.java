package echoes.gateway.api;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Problems.assertProblem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.map.Direction;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.specification.RequestSpecification;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each mistake gets a problem document that names it, and changes nothing. */
@QuarkusTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BadRequestTest {
    private final Player player = GATEWAY.playing("mistakes");

    @AfterEach
    void nothingChanged() {
        assertThat(Player.json(player.get("/api/game/state")).getMap("")).isEqualTo(player.state(""));
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            act    | {"type":                          | 400 | malformed_json      | not valid JSON
            act    | ["land"]                          | 400 | malformed_json      | object
            act    | {"type":"land"} {}                | 400 | malformed_json      | Trailing
            act    | {"type":"land","type":"wait"}     | 400 | malformed_json      | Duplicate
            act    | {}                                | 400 | invalid_field       | type
            act    | {"type":"dance"}                  | 400 | unknown_action      | dance
            act    | {"type":"start_run"}              | 400 | unknown_action      | start_run
            act    | {"type":"buy"}                    | 400 | invalid_field       | id
            act    | {"type":"land","id":"z1"}         | 400 | invalid_field       | left out
            act    | {"type":"use_item","id":"moon"}   | 400 | not_on_offer        | moon
            act    | {"type":"attack"}                 | 400 | wrong_phase         | sea
            act    | {"type":"land","sq":5}            | 400 | unknown_field       | sq
            act    | {"type":"land","seq":1.5}         | 400 | invalid_field       | seq
            act    | {"type":"land","seq":999}         | 409 | stale_state         | 999
            act    | {"type":"land","seq":0}           | 409 | stale_state         | 0
            act    | {"type":"land","run_id":"mine"}   | 400 | invalid_field       | run_id
            move   | {"to":"atlantis"}                 | 400 | no_such_exit        | atlantis
            move   | {"to":"a\\u0000"}                 | 400 | invalid_field       | printable
            move   | {"direction":"up"}                | 400 | invalid_field       | direction
            move   | {"to":"z1","direction":"N"}       | 400 | invalid_field       | either
            new    | {"seed":""}                       | 400 | invalid_field       | seed
            new    | {"ship":"raft"}                   | 400 | unknown_ship        | sloop
            new    | {"town_preset":"v9"}              | 400 | unknown_town_preset | v2-small
            resume | {}                                | 400 | invalid_field       | run_id
            new    | {"daily":"true"}                  | 400 | invalid_field       | true or false
            new    | {"daily":true,"seed":"mine"}      | 400 | invalid_field       | no field but
            new    | {"request_id":"1-1-1-1-1"}        | 400 | invalid_field       | UUID
            act    | {"type":"land","seq":"5"}         | 400 | invalid_field       | seq
            """)
    void aBadBody(String route, String body, int status, String code, String cause) {
        assertProblem(player.post("/api/game/" + route, body), status, code, cause);
    }

    @Test
    void aDirectionWithNoExit() {
        List<String> open = player.state("exits.direction");
        String closed = Direction.ALL.stream()
                .map(Direction::name)
                .filter(name -> !open.contains(name))
                .findAny()
                .orElseThrow();

        assertProblem(player.post("/api/game/move", Map.of("direction", closed)), 400, "no_such_exit", closed);
    }

    @Test
    void aMissingOrUnknownToken() {

        assertProblem(
                GATEWAY.request().body(player.body("land")).post("/api/game/act"), 401, "missing_token", "Bearer");
        assertProblem(
                GATEWAY.request().header("Authorization", "Bearer old").get("/api/game/state"),
                401,
                "invalid_token",
                "not known");
        assertProblem(GATEWAY.request().get("/api/game/stream"), 401, "missing_token", "Bearer");
        GATEWAY.request()
                .header("Authorization", "Bearer old")
                .post("/api/auth/guest")
                .then()
                .statusCode(201);
    }

    @ParameterizedTest
    @ValueSource(ints = {16_385, 12_000_000})
    void anOversizedBodyWithItsLengthOrInChunks(int bytes) {
        String body = "{\"type\":\"land\"}" + " ".repeat(bytes - 15);

        assertProblem(player.post("/api/game/act", body), 413, "body_too_large", "16384");
        assertProblem(
                player.request()
                        .body(new ByteArrayInputStream(body.getBytes(UTF_8)))
                        .post("/api/game/act"),
                413,
                "body_too_large",
                "16384");
    }

    @Test
    void deepNesting() {
        assertProblem(player.post("/api/game/act", "[".repeat(16_000)), 400, "malformed_json", "nesting");
    }

    @Test
    void anotherPlayersRunIsAsGoodAsNone() {
        Player other = new Player(GATEWAY);

        assertProblem(other.get("/api/game/state"), 404, "no_run", "/api/game/new");
        assertProblem(other.post("/api/game/act", player.body("land")), 404, "no_such_run", player.run());
        assertProblem(other.post("/api/game/resume", Map.of("run_id", player.run())), 404, "no_such_run", player.run());
        assertProblem(other.get("/api/runs/" + player.run() + "/state?at=5"), 404, "no_such_run", player.run());
        assertProblem(other.get("/api/game/map?run_id=" + UUID.randomUUID()), 404, "no_such_run", "no run");
    }

    @Test
    void aRouteThatDoesNotExist() {
        assertProblem(player.get("/api/game/nothing"), 404, "not_found", "/q/openapi");
        assertProblem(player.get("/api/game/act"), 405, "method_not_allowed", "/q/openapi");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            /api/runs/mine                  | run_id
            /api/runs/RUN/state?at=0        | at
            /api/runs/RUN/log?from=1.5      | from
            /api/runs?unfinished=ture       | unfinished
            /api/runs?after=last            | after
            /api/leaderboard?day=2027-02-30 | day
            /api/leaderboard?around_me=TRUE | around_me
            /api/game/route                 | to
            """)
    void aBadParameter(String path, String name) {
        assertProblem(player.get(path.replace("RUN", player.run())), 400, "invalid_field", "'" + name + "' must be");
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/x-www-form-urlencoded", "text/plain", "application/json"})
    void aBodyIsReadAsJsonWhateverItsMediaType(String mediaType) {
        assertProblem(
                player.request().contentType(mediaType).body("{\"sq\": 5}").post("/api/game/act"),
                400,
                "unknown_field",
                "type, id, run_id, seq");
    }

    @Test
    void aStaleCookieBlocksNoPublicRoute() {
        RequestSpecification stale = GATEWAY.request().cookie("echoes_token", "old");
        assertThat(stale.get("/api/auth/session").<Boolean>path("signed_in")).isFalse();
        assertThat(stale.get("/api/game/options").statusCode()).isEqualTo(200);
        assertThat(stale.post("/api/auth/guest").statusCode()).isEqualTo(201);
    }
}
