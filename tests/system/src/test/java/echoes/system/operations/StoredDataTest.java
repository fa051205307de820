package echoes.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.system.Cli;
import echoes.system.OwnStack;
import echoes.system.TestStack;
import echoes.system.launcher.ScriptedRun;
import echoes.system.launcher.Up;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * What version 0.1.0 stored must open in every later one. Never make these files again: add a folder beside them when a
 * format changes.
 */
@OwnStack
class StoredDataTest {
    static final Path STORED = Path.of("src/test/resources/stored/0.1.0").toAbsolutePath();

    @Test
    void aBackupAndAnExportOpenWholeAndPlayOn() throws IOException {
        JsonPath expected = JsonPath.from(STORED.resolve("expected.json").toFile());
        Path data = Cli.scratch("stored");
        Cli.run("restore", STORED.resolve("backup.zip").toString(), "--data", data.toString())
                .data();
        try (Up up = new Up(Cli.start(
                List.of(Cli.CHECKOUT.resolve("echoes").toString()),
                TestStack.quick(TestStack.UNHURRIED),
                "up",
                "--port",
                "0",
                "--data",
                data.toString()))) {
            String url = up.awaitUrl();
            String token = RestAssured.given()
                    .body(expected.getMap("login"))
                    .post(url + "/api/auth/login")
                    .then()
                    .statusCode(200)
                    .extract()
                    .path("token");
            ScriptedRun voyage = new ScriptedRun(url, token);
            await().atMost(Cli.TIMEOUT)
                    .until(() -> voyage.request().get("/api/game/state").statusCode() != 503);

            for (String field :
                    List.of("run_id", "seq", "phase", "week", "player.hp", "player.stamina", "location.id")) {
                assertThat(voyage.state().<Object>get(field)).as(field).isEqualTo(expected.get("state." + field));
            }
            assertThat(voyage.state().getMap("combat")).containsAllEntriesOf(expected.getMap("state.combat"));
            JsonPath listed = voyage.request().get("/api/runs").jsonPath();
            for (String field : List.of(
                    "run_id",
                    "started_at",
                    "origin",
                    "ship",
                    "daily",
                    "ending",
                    "score",
                    "relics",
                    "shared",
                    "current")) {
                assertThat(listed.getList("runs." + field)).as(field).isEqualTo(expected.getList("runs." + field));
            }
            assertThat(listed.getList("runs.week"))
                    .containsExactly(expected.get("state.week"), expected.get("runs[1].week"));
            assertThat(listed.getList("runs.place")).hasSize(2).doesNotContainNull();
            voyage.advance();

            String export = STORED.resolve("export.jsonl").toString();
            assertThat(Cli.run("events", "import", export, "--data", data.toString())
                            .data())
                    .containsPattern("[1-9]\\d* new events");
            ScriptedRun imported = new ScriptedRun(url, expected.getString("token"));
            imported.request()
                    .body(Map.of("run_id", expected.getString("later_run")))
                    .post("/api/game/resume")
                    .then()
                    .statusCode(200);
            assertThat(imported.seq()).isEqualTo(expected.getInt("later_seq"));
            imported.advance();

            assertThat(Cli.run("verify", "--data", data.toString()).data()).contains("3 runs", "0 damaged");
        }
    }
}
