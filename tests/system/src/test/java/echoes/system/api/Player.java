package echoes.system.api;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.system.TestStack;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.path.json.config.JsonPathConfig;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.Map;

/** A guest playing through HTTP, who keeps the last state that they were given. */
public final class Player {
    private final TestStack stack;
    private final String token;
    private JsonPath outcome;

    public Player(TestStack stack) {
        this.stack = stack;
        this.token = stack.request()
                .post("/api/auth/guest")
                .then()
                .statusCode(201)
                .extract()
                .path("token");
    }

    public static Player playing(String seed) {
        return new Player(TestStack.shared()).start(seed);
    }

    public static JsonPath json(Response response) {
        return response.jsonPath(new JsonPathConfig(JsonPathConfig.NumberReturnType.DOUBLE));
    }

    public Player start(String seed) {
        outcome = json(post("/api/game/new", Map.of("seed", seed))
                .then()
                .statusCode(201)
                .extract()
                .response());
        return this;
    }

    public String token() {
        return token;
    }

    public RequestSpecification request() {
        return stack.request().header("Authorization", "Bearer " + token).contentType(ContentType.JSON);
    }

    public Response post(String path, Object body) {
        return request().body(body).post(path);
    }

    public Response get(String path) {
        return request().get(path);
    }

    /** Posts, expects success and keeps the outcome. */
    public JsonPath play(String path, Object body) {
        Response response = post(path, body);
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(200);
        outcome = json(response);
        return outcome;
    }

    public JsonPath act(String type) {
        return play("/api/game/act", Map.of("type", type));
    }

    public JsonPath move(String to) {
        return play("/api/game/move", Map.of("to", to));
    }

    public JsonPath outcome() {
        return outcome;
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // As with JsonPath itself, the test says what it expects.
    public <T> T state(String path) {
        return outcome.get(path.isEmpty() ? "state" : "state." + path);
    }

    public String run() {
        return state("run_id");
    }

    public int seq() {
        return state("seq");
    }

    /** The ready-made body of the action of that type. */
    public Map<String, Object> body(String type) {
        return state("actions.find { it.body.type == '" + type + "' }.body");
    }

    /** Lands, walks to the most dangerous place in town and rests there, until ambushed. */
    public JsonPath courtDanger() {
        act("land");
        String worst = json(get("/api/game/map")).getString("places.max { it.encounter_rate }.id");
        while (!"combat".equals(state("phase"))) {
            String step = json(get("/api/game/route?to=" + worst)).getString("steps[0]?.to");
            if (step != null && state("actions.find { it.body.to == '" + step + "' }") != null) {
                move(step);
            } else {
                act("rest");
            }
        }
        return outcome;
    }
}
