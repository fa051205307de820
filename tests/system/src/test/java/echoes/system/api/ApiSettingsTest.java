package echoes.system.api;

import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Player;
import echoes.system.Cli;
import echoes.system.TestStack;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A stack with settings and game data of its own. The cooldown is long, so that no test races it. */
class ApiSettingsTest {
    private static TestStack stack;
    private static Path gamedata;

    @BeforeAll
    static void start() throws Exception {
        gamedata = Cli.scratch("gamedata");
        try (Stream<Path> files = Files.list(Cli.CHECKOUT.resolve("gamedata"))) {
            for (Path file : files.toList()) {
                Files.copy(file, gamedata.resolve(file.getFileName()));
            }
        }
        stack = TestStack.with(Map.of(
                "ECHOES_MOVEMENT_COOLDOWN",
                "10m",
                "ECHOES_ENEMY_TURN_DELAY",
                "750ms",
                "ECHOES_WIND_CHANGE_INTERVAL_WEEKS",
                "1",
                "ECHOES_GAMEDATA",
                gamedata.toString(),
                "ECHOES_DEBUG",
                "true"));
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    @Test
    void aMoveInsideTheCooldownIsRefusedAndChangesNothing() {
        Player player = new Player(stack).start("cooldown");
        player.act("land");
        String harbour = player.state("location.id");
        player.move(player.state("exits.min { it.danger_level }.to"));
        assertThat(player.<Integer>state("movement_cooldown")).isEqualTo(600);

        Response refused = player.post("/api/game/move", Map.of("to", harbour));

        assertProblem(refused, 400, "movement_cooldown", "before moving");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 600);
        assertThat(player.get("/api/game/state").<Integer>path("seq")).isEqualTo(player.seq());
        assertThat(player.<List<String>>state("actions.body.to")).contains(harbour);
        player.act("rest");
    }

    @Test
    void theOtherSettingsReachTheState() {
        Player player = new Player(stack).start("settings");

        assertThat(player.<Integer>state("enemy_turn_delay_ms")).isEqualTo(750);
        assertThat(player.<Double>state("wind.change_interval")).isEqualTo(1.0);
        assertThat(player.<Map<String, Object>>state("exits[0].debug")).containsKeys("angle", "heading", "final_weeks");
    }

    @Test
    void aRunKeepsItsGameDataAcrossARestartWithOtherData() throws IOException {
        Player before = new Player(stack).start("pinned");
        Path rules = gamedata.resolve("player.json");
        Files.writeString(rules, Files.readString(rules).replace("\"landing_hours\": 24", "\"landing_hours\": 84"));

        stack.kill("player");
        stack.awaitHealthy();
        Player after = new Player(stack).start("pinned");
        before.act("land");
        after.act("land");

        assertThat(before.<Double>state("week")).isEqualTo(1.0 / 7);
        assertThat(after.<Double>state("week")).isEqualTo(0.5);
    }

    @Test
    void aMistakeInTheGameDataStopsTheStart() throws IOException {
        Path broken = Cli.scratch("broken");
        Files.writeString(broken.resolve("world.json"), "{\"eruption_hours\": \"soon\"}");

        assertThat(Cli.run(Map.of("ECHOES_GAMEDATA", broken.toString()), "up", "--port", "0")
                        .failure())
                .endsWith("world.json: eruption_hours: 'soon' is not a whole number");
    }
}
