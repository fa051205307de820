package echoes.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.path.json.config.JsonPathConfig;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** A guest playing through HTTP, who keeps the last state that they were given. */
public final class Player {
    public static final String PASSWORD = "ash on the water";
    static final Duration TIMEOUT = Duration.ofMinutes(5);

    private final GameServer server;
    private final String token;
    private JsonPath outcome;

    public Player(GameServer server) {
        this(
                server,
                server.request()
                        .post("/api/auth/guest")
                        .then()
                        .statusCode(201)
                        .extract()
                        .path("token"));
    }

    public Player(GameServer server, String token) {
        this.server = server;
        this.token = token;
    }

    /** The same player, through another gateway. */
    public Player at(GameServer gateway) {
        Player there = new Player(gateway, token);
        there.outcome = outcome;
        return there;
    }

    public String url() {
        return server.url();
    }

    public static JsonPath json(Response response) {
        return response.jsonPath(new JsonPathConfig(JsonPathConfig.NumberReturnType.DOUBLE));
    }

    public Player start(String seed) {
        return start(Map.of("seed", seed));
    }

    public Player start(Map<String, ?> game) {
        return begin("/api/game/new", game);
    }

    public Player begin(String path, Map<String, ?> body) {
        Response response = post(path, body);
        if (response.statusCode() == 202) {
            // A stack that has only just started can take over 5 seconds.
            String first = "/api/runs/" + response.path("run_id") + "/outcome";
            response = await().atMost(TIMEOUT).until(() -> get(first), answer -> answer.statusCode() == 200);
        } else {
            assertThat(response.statusCode()).as(response.asString()).isEqualTo(201);
        }
        outcome = json(response);
        return this;
    }

    /** Returns the recovery code. */
    public String register(String name) {
        return post("/api/auth/register", Map.of("name", name, "password", PASSWORD))
                .then()
                .statusCode(200)
                .extract()
                .path("recovery_code");
    }

    public String token() {
        return token;
    }

    public RequestSpecification request() {
        return server.request().header("Authorization", "Bearer " + token).contentType(ContentType.JSON);
    }

    public Response post(String path, Object body) {
        return request().body(body).post(path);
    }

    public Response get(String path) {
        return request().get(path);
    }

    /** Posts, expects success and keeps the outcome. */
    public JsonPath play(String path, Map<String, ?> body) {
        Response response = post(path, body);
        while (response.statusCode() == 202) {
            Map<String, Object> again = new HashMap<>(body);
            again.putAll(response.jsonPath().getMap(""));
            response = post(path, again);
        }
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
        return state("actions.find { it.body.type == '" + type + "' }?.body");
    }

    /** Lands, walks to the most dangerous place in town and rests there, until ambushed. */
    public JsonPath courtDanger() {
        act("land");
        String worst = json(get("/api/game/map")).getString("places.max { it.encounter_rate }.id");
        while (!"combat".equals(state("phase"))) {
            if (!walkToward(worst)) {
                act("rest");
            }
        }
        return outcome;
    }

    public void gatherInTheHaven() {
        act("land");
        String nearest = json(get("/api/game/map"))
                .getString("places.findAll { it.marks.contains('resources') }.min { it.encounter_rate }.id");
        while (body("gather") == null) {
            if (!walkToward(nearest)) {
                act("rest");
            }
            fightOn();
        }
        act("gather");
        fightOn();
    }

    public void fightOn() {
        while ("combat".equals(state("phase"))) {
            act("attack");
        }
    }

    /** Sails once, and lies at anchor there until the end. Returns the zone. */
    public String getLost() {
        String far = state("exits.min { it.danger_level }.to");
        move(far);
        while (!"ended".equals(state("phase"))) {
            act("combat".equals(state("phase")) ? "attack" : "wait");
        }
        // The list waits for the projections.
        get("/api/runs");
        return far;
    }

    private boolean walkToward(String goal) {
        String step = json(get("/api/game/route?to=" + goal)).getString("steps[0]?.to");
        boolean open = step != null && state("actions.find { it.body.to == '" + step + "' }") != null;
        if (open) {
            move(step);
        }
        return open;
    }
}
