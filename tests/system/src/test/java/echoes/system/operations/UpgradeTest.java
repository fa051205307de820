package echoes.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.system.Cli;
import echoes.system.Drill;
import echoes.system.OwnStack;
import echoes.system.TestStack;
import echoes.system.launcher.ScriptedRun;
import echoes.system.launcher.Up;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds a released commit, plays on it, and starts today's build on the data folder that it leaves. */
@OwnStack
class UpgradeTest {
    private static final String PASSWORD = "a long enough password";
    private static final List<String> STATE = List.of(
            "run_id",
            "seq",
            "phase",
            "week",
            "location.id",
            "player.hp",
            "player.stamina",
            "player.coins",
            "result.score");
    private static final List<String> RUN_LIST = List.of("runs.run_id", "runs.ending", "runs.score", "runs.shared");
    private static final List<String> BOARD =
            List.of("standings.run_id", "standings.name", "standings.score", "standings.rank");

    @Drill
    @ParameterizedTest
    @ValueSource(strings = "b74a9d0")
    void whatAReleaseLeftOpensWholeAndPlaysOn(String commit) throws IOException {
        Path release = build(commit);
        String data = Cli.scratch("upgrade").toString();
        String cursor = Cli.scratch("cursor").resolve("cursor").toString();
        Map<String, ScriptedRun> players = new LinkedHashMap<>();
        Map<String, List<Object>> before = new HashMap<>();
        String exported;

        try (Up up = up(release, data)) {
            String url = up.awaitUrl();
            for (String phase : List.of("sea", "town", "expedition", "combat")) {
                players.put(phase, ScriptedRun.begin(url));
                playUntil(players.get(phase), phase);
            }
            ScriptedRun ranked = ScriptedRun.begin(url);
            post(ranked, "/api/auth/register", Map.of("name", "Old Hand", "password", PASSWORD));
            post(ranked, "/api/game/act", Map.of("type", "land"));
            int ashore = ranked.seq();
            post(ranked, "/api/game/act", Map.of("type", "retire"));
            post(ranked, "/api/runs/" + ranked.run() + "/fork", Map.of("at", ashore));
            players.put("fork", ranked);
            players.forEach((name, player) -> before.put(name, seenBy(player)));
            assertThat(before.get("fork").toString()).contains("Old Hand");
            exported = Cli.start(
                            List.of(release.toString()),
                            Map.of(),
                            "events",
                            "export",
                            "--data",
                            data,
                            "--cursor",
                            cursor)
                    .finish()
                    .data();
        }

        try (Up up = up(Cli.CHECKOUT.resolve("echoes"), data)) {
            String url = up.awaitUrl();
            players.replaceAll((_, player) -> player.at(url));
            players.forEach(
                    (name, player) -> assertThat(seenBy(player)).as(name).isEqualTo(before.get(name)));
            assertThat(Cli.run("events", "export", "--data", data).data().lines())
                    .containsExactlyInAnyOrderElementsOf(exported.lines().toList());
            post(players.get("fork"), "/api/auth/login", Map.of("name", "Old Hand", "password", PASSWORD));

            players.values().forEach(player -> playUntil(player, "ended"));
            ScriptedRun old = players.get("town");
            post(old, "/api/runs/" + old.run() + "/fork", Map.of("at", 5));
            old.advance();

            assertThat(Cli.run("events", "export", "--data", data, "--cursor", cursor)
                            .data()
                            .lines()
                            .filter(line -> line.contains("\"seq\":")))
                    .isNotEmpty()
                    .doesNotContainAnyElementsOf(exported.lines().toList());
            assertThat(Cli.run("verify", "--data", data).data()).contains("7 runs", "0 damaged");
        }
    }

    /** The checkout is kept between runs. Returns its {@code echoes} script. */
    private static Path build(String commit) throws IOException {
        Path checkout = Files.createDirectories(Cli.CHECKOUT.resolve(".build/releases/" + commit));
        String unpack = "set -o pipefail; git -C \"$0\" archive \"$1\" | tar -x -C \"$2\" && \"$2/echoes\" build";
        Cli.start(List.of("bash", "-c", unpack), Map.of(), Cli.CHECKOUT.toString(), commit, checkout.toString())
                .finish()
                .data();
        return checkout.resolve("echoes");
    }

    private static Up up(Path echoes, String data) {
        return new Up(Cli.start(
                List.of(echoes.toString()), TestStack.quick(TestStack.UNHURRIED), "up", "--port", "0", "--data", data));
    }

    private static List<Object> seenBy(ScriptedRun player) {
        await().atMost(Cli.TIMEOUT)
                .until(() -> player.request().get("/api/runs").statusCode() == 200);
        List<Object> seen = new ArrayList<>();
        for (Map.Entry<String, List<String>> page : List.of(
                Map.entry("/api/game/state", STATE),
                Map.entry("/api/runs", RUN_LIST),
                Map.entry("/api/leaderboard?seed=launcher", BOARD))) {
            JsonPath answer = player.request()
                    .get(page.getKey())
                    .then()
                    .statusCode(200)
                    .extract()
                    .jsonPath();
            page.getValue().forEach(field -> seen.add(answer.get(field)));
        }
        return seen;
    }

    /** Wanders by seeded chance, makes for ruins when it is looking for them, and never gives up. */
    private static void playUntil(ScriptedRun player, String phase) {
        Random dice = new Random(1);
        List<String> favoured =
                phase.equals("ended") ? List.of("escape", "embark", "wait") : List.of("land", "start_expedition");
        JsonPath state = player.state();
        for (int turns = 0; !state.getString("phase").equals(phase); turns++) {
            assertThat(turns).as("turns before " + phase).isLessThan(2000);
            List<Map<String, Object>> actions = new ArrayList<>(state.getList("actions.body"));
            actions.removeIf(
                    action -> Arrays.asList("abandon", "retire", "convalesce").contains(action.get("type"))
                            || (!phase.equals("ended") && "embark".equals(action.get("type"))));
            Map<String, Object> action = actions.stream()
                    .filter(body -> favoured.contains(String.valueOf(body.get("type"))))
                    .findFirst()
                    .orElse(actions.get(dice.nextInt(actions.size())));
            post(player, action.containsKey("to") ? "/api/game/move" : "/api/game/act", action);
            state = player.state();
        }
    }

    private static void post(ScriptedRun player, String path, Map<String, Object> body) {
        await().atMost(Cli.TIMEOUT).pollDelay(Duration.ZERO).until(() -> {
            Response answer = player.request().body(body).post(path);
            assertThat(answer.statusCode()).as(answer.asString()).isIn(200, 201, 202, 503);
            return answer.statusCode() < 202;
        });
    }
}
