package echoes.gateway.api;

import static echoes.gateway.TestGateway.GATEWAY;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Json;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.junit.jupiter.api.Test;

/** Every route, called by everyone. The run is the owner's: finished, and neither shared nor ranked. */
@QuarkusTest
class AccessTest {
    /** Statuses are for nobody, the owner, another player, an analyst and an operator. Rows that end a token come last. */
    private static final String TABLE = """
            GET  /api/status                     |                                | 200 200 200 200 200
            GET  /api/game/options               |                                | 200 200 200 200 200
            GET  /api/auth/session               |                                | 200 200 200 200 200
            POST /api/auth/guest                 |                                | 201 201 201 201 201
            POST /api/auth/login                 | {"name":"?x","password":"x"}   | 401 401 401 401 401
            POST /api/auth/recover               | {"name":"?x","recovery_code":"x","password":"x"} | 401 401 401 401 401
            POST /api/auth/register              | {"name":"?x","password":"x"}   | 401 400 400 400 400
            POST /api/auth/password              | {"password":"x","new_password":"y"} | 401 403 403 403 403
            POST /api/auth/recovery-code         | {"password":"x"}               | 401 403 403 403 403
            GET  /api/auth/oidc                  |                                | 404 404 404 404 404
            GET  /api/auth/oidc/callback         |                                | 404 404 404 404 404
            GET  /api/game/state?run_id=RUN      |                                | 401 200 404 404 404
            GET  /api/game/map?run_id=RUN        |                                | 401 200 404 404 404
            GET  /api/game/route?run_id=RUN&to=z1 |                               | 401 200 404 404 404
            GET  /api/game/ghosts?run_id=RUN     |                                | 401 200 404 404 404
            GET  /api/game/stream                |                                | 401 200 200 200 200
            POST /api/game/move                  | {"to":"z1","run_id":"RUN"}     | 401 400 404 404 404
            POST /api/game/act                   | {"type":"wait","run_id":"RUN"} | 401 400 404 404 404
            POST /api/game/resume                | {"run_id":"RUN"}               | 401 200 404 404 404
            POST /api/game/new                   |                                | 401 201 201 201 201
            GET  /api/runs                       |                                | 401 200 200 200 200
            GET  /api/statistics                 |                                | 401 200 200 200 200
            GET  /api/leaderboard                |                                | 401 200 200 200 200
            GET  /api/voyages                    |                                | 401 200 200 200 200
            GET  /api/runs/RUN                   |                                | 401 200 404 404 404
            GET  /api/runs/RUN/state             |                                | 401 200 404 404 404
            GET  /api/runs/RUN/outcome           |                                | 401 200 404 404 404
            GET  /api/runs/RUN/map               |                                | 401 200 404 404 404
            GET  /api/runs/RUN/log               |                                | 401 200 404 404 404
            GET  /api/runs/RUN/stream            |                                | 401 200 404 404 404
            POST /api/runs/RUN/share             | {"shared":false}               | 401 200 404 404 404
            GET  /api/runs/RUN/visibility        |                                | 401 200 404 404 404
            POST /api/runs/RUN/withdraw          |                                | 401 200 404 404 404
            POST /api/runs/RUN/fork              | {"at":1}                       | 401 201 404 404 404
            GET  /api/staff/runs/RUN/events      |                                | 401 403 403 200 200
            GET  /api/staff/metrics              |                                | 401 403 403 403 200
            GET  /api/account/export             |                                | 401 200 200 200 200
            POST /api/account/delete             | {"everything":true}            | 401 400 400 400 400
            POST /api/auth/logout                |                                | 401 204 204 204 204
            """;

    /** A route whose author forgot to say who may call it. */
    @Path("/forgotten")
    public static class Forgotten {
        @GET
        @Operation(hidden = true)
        public String get() {
            return "open";
        }
    }

    private record Row(String method, String path, String body, String statuses) {
        static Row of(String line) {
            String[] cells = line.split("\\s*\\|\\s*", -1);
            return new Row(
                    cells[0].substring(0, 4).strip(), cells[0].substring(4).strip(), cells[1], cells[2]);
        }
    }

    private final List<Row> rows = TABLE.lines().map(Row::of).toList();

    @Test
    void everyRouteIsInTheTable() throws IOException {
        List<String> served = new ArrayList<>();
        Json.MAPPER
                .readTree(GATEWAY.request().get("/q/openapi?format=json").asString())
                .get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, _) ->
                        served.add(method.toUpperCase(Locale.ROOT) + " " + path.replace("{run_id}", "RUN"))));

        assertThat(rows)
                .map(row -> row.method + " " + row.path.replaceFirst("\\?.*", ""))
                .containsExactlyInAnyOrderElementsOf(served);
    }

    @Test
    void eachCallerGetsOnlyWhatIsTheirs() throws Exception {
        Player owner = GATEWAY.playing("access");
        owner.act("abandon");
        List<String> tokens =
                List.of("", owner.token(), new Player(GATEWAY).token(), staff("analyst"), staff("operator"));
        Map<Row, String> got = new LinkedHashMap<>();

        try (HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
            for (Row row : rows) {
                StringJoiner statuses = new StringJoiner(" ");
                for (String token : tokens) {
                    statuses.add("" + status(client, row, owner.run(), token));
                }
                got.put(row, statuses.toString());
            }
        }

        assertThat(got)
                .allSatisfy((row, statuses) -> assertThat(statuses).as(row.path).isEqualTo(row.statuses));
    }

    @Test
    void aRouteWithNoAnnotationIsClosedToEveryone() {
        GATEWAY.request().get("/forgotten").then().statusCode(401);
        new Player(GATEWAY, staff("operator")).get("/forgotten").then().statusCode(403);
    }

    @Test
    void theScrapersPathIsClosedToPlayers() {
        new Player(GATEWAY).get("/q/metrics").then().statusCode(403);
        GATEWAY.request().get("/q/metrics").then().statusCode(200);
    }

    private String staff(String role) {
        Response guest = GATEWAY.request().post("/api/auth/guest");
        GATEWAY.sql("insert into role values ('" + guest.path("player_id") + "', '" + role + "')");
        return guest.path("token");
    }

    /** The body is not read, since a stream's has no end. */
    private int status(HttpClient client, Row row, String run, String token) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(GATEWAY.url() + row.path.replace("RUN", run)))
                .method(row.method, HttpRequest.BodyPublishers.ofString(row.body.replace("RUN", run)));
        if (!token.isEmpty()) {
            request.header("Authorization", "Bearer " + token);
        }
        HttpResponse<InputStream> response = client.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
        response.body().close();
        return response.statusCode();
    }
}
