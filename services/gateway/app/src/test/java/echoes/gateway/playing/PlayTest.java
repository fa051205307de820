package echoes.gateway.playing;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Player.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import echoes.harness.Player;
import echoes.harness.Problems;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The core loop, as a script plays it. */
@QuarkusTest
class PlayTest {
    @Test
    void aRunStartsAtSeaInTheHavenWithThePublicFields() {
        Player player = GATEWAY.playing("fields");

        assertThat(player.<Map<String, Object>>state(""))
                .containsEntry("phase", "sea")
                .containsEntry("week", 0.0)
                .containsEntry("movement_cooldown", 0)
                .containsEntry("combat", null);
        assertThat(player.<Map<String, Object>>state("wind"))
                .containsKey("direction")
                .containsEntry("change_timer", 0.0)
                .containsEntry("change_interval", 4.0);
        assertThat(player.<Map<String, Object>>state("player"))
                .containsEntry("hp", 100)
                .containsEntry("stamina", 100);
        assertThat(player.<Map<String, Object>>state("location"))
                .containsKeys("id", "x", "y", "encounter_rate")
                .containsEntry("danger_level", 0);
        assertThat(player.<Map<String, Object>>state("exits[0]"))
                .containsKeys("to", "direction", "x", "y", "danger_level", "travel_weeks", "wind_effect", "modifiers")
                .doesNotContainKeys("distance", "debug");
        assertThat(player.body("land")).isEqualTo(Map.of("type", "land", "run_id", player.run(), "seq", player.seq()));
        assertThat(player.outcome().getMap("encounter")).isEqualTo(Map.of("triggered", false));
        assertThat(json(player.get("/api/game/state")).getMap("")).isEqualTo(player.state(""));
    }

    @Test
    void aPassageCostsItsQuote() {
        Player player = GATEWAY.playing("quote");
        Map<String, Object> exit = player.state("exits[0]");

        player.play("/api/game/move", Map.of("direction", exit.get("direction")));

        assertThat(player.<Object>state("location.id")).isEqualTo(exit.get("to"));
        assertThat(player.<Object>state("week"))
                .isEqualTo(exit.get("travel_weeks"))
                .isEqualTo(player.state("wind.change_timer"));
        assertThat(player.outcome().getList("events.type")).contains("PlayerMoved");
    }

    @Test
    void aWalkCountsMetresAndSpendsStamina() {
        Player player = GATEWAY.playing("walk");
        player.act("land");
        Map<String, Object> exit = player.state("exits[0]");
        double line = Math.hypot(
                (Double) exit.get("x") - player.<Double>state("location.x"),
                (Double) exit.get("y") - player.<Double>state("location.y"));

        player.move((String) exit.get("to"));

        assertThat(exit).containsEntry("distance", (int) (line * 100 + 1e-9)).doesNotContainKey("travel_weeks");
        assertThat(player.<Object>state("statistics.distance_walked")).isEqualTo(exit.get("distance"));
        assertThat(player.<Integer>state("player.stamina")).isEqualTo(100 - (Integer) exit.get("stamina_cost"));
    }

    @Test
    void aRunCanBeAbandonedInAFight() {
        Player player = GATEWAY.playing("ambush");
        player.courtDanger();

        player.act("abandon");

        assertThat(player.<String>state("result.ending")).isEqualTo("abandoned");
        assertThat(player.<List<?>>state("actions")).isEmpty();
        Problems.assertProblem(player.post("/api/game/act", Map.of("type", "wait")), 400, "wrong_phase", "ended");
    }

    @Test
    void aNewRunBecomesCurrentAndTheOldOneCanBeResumed() {
        Player player = GATEWAY.playing("first");
        String first = player.run();
        player.act("retire");
        String second = player.start("second").run();
        String third = player.start("third").run();

        assertThat(player.get("/api/game/state").<String>path("run_id")).isEqualTo(third);
        player.post("/api/game/resume", Map.of("run_id", second)).then().statusCode(200);

        assertThat(player.get("/api/game/state").<String>path("run_id")).isEqualTo(second);
        JsonPath list = json(player.get("/api/runs"));
        assertThat(list.getList("runs.run_id")).containsExactly(third, second, first);
        assertThat(list.getList("runs.ending")).containsExactly(null, null, "escaped");
        assertThat(list.getList("runs.current")).containsExactly(false, true, false);
    }

    @Test
    void anEarlierStateCanBeLookedUp() {
        Player player = GATEWAY.playing("then");
        Map<String, Object> atSea = player.state("");
        player.act("land");

        assertThat(json(player.get("/api/runs/" + player.run() + "/state?at=" + atSea.get("seq")))
                        .getMap(""))
                .isEqualTo(atSea);
        Problems.assertProblem(
                player.get("/api/runs/" + player.run() + "/state?at=999"), 404, "no_such_seq", "reached only");
    }

    @Test
    void theMapIsSentAgainOnlyWhenItChanges() {
        Player player = GATEWAY.playing("map");
        Response chart = player.get("/api/game/map");

        player.request()
                .header("If-None-Match", chart.header("ETag"))
                .get("/api/game/map")
                .then()
                .statusCode(304);
        player.act("land");
        Response town =
                player.request().header("If-None-Match", chart.header("ETag")).get("/api/game/map");

        assertThat(chart.jsonPath().getList("places")).hasSizeBetween(12, 16);
        assertThat(town.<String>path("kind")).isEqualTo("town");
    }

    @Test
    void aSeedThatTheServerChoseIsInNoAnswerUntilTheEnd() {
        Player player = new Player(GATEWAY);
        String opening = player.request()
                .post("/api/game/new")
                .then()
                .statusCode(201)
                .extract()
                .asString();
        String seen = opening
                + player.get("/api/game/map").asString()
                + player.act("land").prettify();

        player.act("abandon");

        assertThat(seen).doesNotContain(player.<String>state("seed"));
    }

    @Test
    void theBrowsersCookieWorksFromItsOwnOriginOnly() {
        Response guest = GATEWAY.request().post("/api/auth/guest");

        assertThat(guest.header("Set-Cookie")).containsIgnoringCase("HttpOnly").contains("SameSite=Strict");
        GATEWAY.request()
                .cookies(guest.cookies())
                .header("Sec-Fetch-Site", "same-origin")
                .post("/api/game/new")
                .then()
                .statusCode(201);
        Problems.assertProblem(
                GATEWAY.request()
                        .cookies(guest.cookies())
                        .header("Sec-Fetch-Site", "same-site")
                        .post("/api/game/new"),
                403,
                "cross_origin",
                "origin");
    }

    @Test
    void theClientsApiDocumentIsTheOneThatIsServed() throws IOException {
        JsonNode served = Json.MAPPER.readTree(
                GATEWAY.request().get("/q/openapi?format=json").asString());

        assertThat(served.at("/info/title").asText()).isEqualTo("Echoes of the Ash");
        assertThat(Json.MAPPER.readTree(Path.of("../../../web/openapi.json").toFile()))
                .as("copy services/gateway/app/target/openapi/openapi.json to web/, and run npm run types there")
                .isEqualTo(served);
    }
}
