package echoes.system.launcher;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.system.Cli;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.specification.RequestSpecification;
import java.time.Duration;
import java.util.Map;

/** One guest's run, played just far enough to show that a stack works. */
public record ScriptedRun(String url, String token) {
    public static ScriptedRun begin(String url) {
        String token = given().post(url + "/api/auth/guest")
                .then()
                .statusCode(201)
                .extract()
                .path("token");
        ScriptedRun voyage = new ScriptedRun(url, token);
        int status = voyage.request()
                .body(Map.of("seed", "launcher"))
                .post("/api/game/new")
                .statusCode();
        assertThat(status).isIn(201, 202);
        await().atMost(Cli.TIMEOUT)
                .pollDelay(Duration.ZERO)
                .until(() -> voyage.request().get("/api/game/state").statusCode() != 503);
        return voyage;
    }

    public ScriptedRun at(String otherUrl) {
        return new ScriptedRun(otherUrl, token);
    }

    public JsonPath state() {
        return request().get("/api/game/state").then().statusCode(200).extract().jsonPath();
    }

    public String run() {
        return state().getString("run_id");
    }

    public int seq() {
        return state().getInt("seq");
    }

    /** Takes the first action on offer, and sends it again for as long as the answer is that it is not done yet. */
    public void advance() {
        JsonPath before = state();
        await().atMost(Cli.TIMEOUT).pollDelay(Duration.ZERO).until(() -> {
            int status = request()
                    .body(before.getMap("actions[0].body"))
                    .post(before.getString("actions[0].path"))
                    .statusCode();
            assertThat(status).isIn(200, 202, 503);
            return status == 200;
        });
        assertThat(seq()).isGreaterThan(before.getInt("seq"));
    }

    public RequestSpecification request() {
        return given().baseUri(url).header("Authorization", "Bearer " + token).contentType(ContentType.JSON);
    }
}
