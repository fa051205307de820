package echoes.system.launcher;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.system.Cli;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.specification.RequestSpecification;
import java.util.Map;

/** One guest's run, played just far enough to show that a stack works. */
record Voyage(String url, String token) {
    static Voyage begin(String url) {
        String token = given().post(url + "/api/auth/guest")
                .then()
                .statusCode(201)
                .extract()
                .path("token");
        Voyage voyage = new Voyage(url, token);
        voyage.request()
                .body(Map.of("seed", "launcher"))
                .post("/api/game/new")
                .then()
                .statusCode(201);
        return voyage;
    }

    Voyage at(String otherUrl) {
        return new Voyage(otherUrl, token);
    }

    JsonPath state() {
        return request().get("/api/game/state").then().statusCode(200).extract().jsonPath();
    }

    /** Takes the first action on offer, and sends it again for as long as the answer is that it is not done yet. */
    void advance() {
        JsonPath before = state();
        await().atMost(Cli.PATIENCE).until(() -> {
            int status = request()
                    .body(before.getMap("actions[0].body"))
                    .post(before.getString("actions[0].path"))
                    .statusCode();
            assertThat(status).isIn(200, 202, 503);
            return status == 200;
        });
        assertThat(state().getLong("seq")).isGreaterThan(before.getLong("seq"));
    }

    private RequestSpecification request() {
        return given().baseUri(url).header("Authorization", "Bearer " + token).contentType(ContentType.JSON);
    }
}
