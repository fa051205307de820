package echoes.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class ToolsTest {
    private static JsonNode json(Cli.Result result) {
        return Json.read(result.data().getBytes(UTF_8), JsonNode.class);
    }

    @Test
    void simulatePlaysWholeGamesWithNoStack() {
        JsonNode tally = json(Cli.run("simulate", "--bot", "random", "--runs", "20", "--seed", "7", "--json"));

        assertThat(tally.get("runs").asInt()).isEqualTo(20);
        assertThat(tally.get("stuck").asInt()).isZero();
        assertThat(tally.get("wins").asInt()).isBetween(0, 20);
        assertThat(tally.get("events").asInt())
                .isGreaterThan(tally.get("actions").asInt());
        assertThat(Cli.run("simulate", "--runs", "0").failure()).contains("--runs");
    }

    private static JsonNode bench(String options) {
        return json(Cli.run(("bench --json --url " + TestStack.shared().url() + " " + options).split(" ")));
    }

    private static void assertMeasured(JsonNode row) {
        assertThat(row.get("actions_per_second").asDouble()).isPositive();
        assertThat(row.get("p50_ms").asDouble())
                .isPositive()
                .isLessThanOrEqualTo(row.get("p99_ms").asDouble());
    }

    @Test
    void benchReportsWhatItsBotsSaw() {
        JsonNode report = bench("--players 4 --warmup 2 --seconds 3");

        assertThat(report.at("/saturation/players").asInt()).isEqualTo(4);
        assertThat(List.of(report.get("saturation"), report.get("one_player"), report.get("sail_into_ambush")))
                .allSatisfy(ToolsTest::assertMeasured);
    }

    @Test
    @Drill
    void benchTimesEachRouteThatAPlayerCanCall() {
        JsonNode report = bench("--routes");

        assertThat(report.fieldNames())
                .toIterable()
                .contains("GET /api/game/stream", "POST /api/runs/{run}/fork", "POST /api/auth/recover");
        report.forEach(ToolsTest::assertMeasured);
    }

    @Test
    @Drill
    void thePeersRatioIsAgainstTheFasterPeer() {
        JsonNode report = json(Cli.run("bench", "peers", "--replay", "--rounds", "1", "--json"));
        JsonNode scores = report.at("/measures/0/scores");
        List<Double> rates =
                scores.findValues("median").stream().map(JsonNode::asDouble).toList();

        assertThat(scores.findValuesAsText("system")).containsExactly("Echoes", "Pekko", "Axon");
        assertThat(rates).allMatch(rate -> rate > 0);
        assertThat(report.at("/ratios/replay_vs_best").asDouble())
                .isCloseTo(rates.get(0) / Math.max(rates.get(1), rates.get(2)), within(0.01));
    }

    @Test
    @Drill
    void benchTimesOneActionInEachLongRunAfterARestart() {
        JsonNode row = json(Cli.run("bench --uncached --json --players 2 --warmup 0 --seconds 2".split(" ")))
                .get("uncached_long_run");

        assertMeasured(row);
        assertThat(row.get("actions").asInt()).isEqualTo(30);
    }

    @Test
    @Drill
    void connectedBotsActByTheClockAndNotFlatOut() {
        JsonNode row = bench("--connected --players 10 --warmup 0 --seconds 3").get("connected");

        assertMeasured(row);
        assertThat(row.get("actions_per_second").asDouble()).isLessThan(4);
    }
}
