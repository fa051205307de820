package echoes.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import echoes.contracts.Json;
import echoes.system.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AlertsTest {
    private static void promtool(String... arguments) {
        assumeTrue(Cli.find("promtool").isPresent(), "no promtool");
        Cli.Result result = Cli.start(List.of("promtool"), Map.of(), arguments).finish();
        assertThat(result.status()).as(result.out() + result.err()).isZero();
    }

    @Test
    void everyAlertHasTestsAndARunbookEntry() throws IOException {
        List<String> alerts = Queries.rules().findValuesAsText("alert");
        JsonNode tests = new YAMLMapper()
                .readTree(Queries.FOLDER.resolve("alerts.test.yml").toFile());

        assertThat(tests.findValuesAsText("alertname")).isNotEmpty().hasSameElementsAs(alerts);
        assertThat(Files.readAllLines(Cli.CHECKOUT.resolve("docs/runbook.md")))
                .containsAll(alerts.stream().map(alert -> "### " + alert).toList());
    }

    @Test
    void theAlertsFireWhenTheyShould() {
        promtool("check", "config", Queries.FOLDER.resolve("prometheus.yml").toString());
        promtool("test", "rules", Queries.FOLDER.resolve("alerts.test.yml").toString());
    }

    @Test
    void theDashboardsQueriesParse() throws IOException {
        List<String> queries = Queries.ofDashboard();
        List<Map<String, String>> rules = IntStream.range(0, queries.size())
                .mapToObj(i ->
                        Map.of("record", "query" + i, "expr", queries.get(i).replace("$__rate_interval", "1m")))
                .toList();
        Path file = Cli.scratch("dashboard").resolve("rules.json");
        Files.write(file, Json.write(Map.of("groups", List.of(Map.of("name", "dashboard", "rules", rules)))));

        promtool("check", "rules", file.toString());
    }
}
