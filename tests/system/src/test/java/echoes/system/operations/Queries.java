package echoes.system.operations;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import echoes.contracts.Json;
import echoes.system.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The PromQL in the alert rules and the dashboard. */
final class Queries {
    static final Path FOLDER = Cli.CHECKOUT.resolve("deploy/monitoring");

    private static final Pattern NOT_A_METRIC = Pattern.compile("\\{[^}]*}|\\[[^]]*]|\\bby \\([^)]*\\)|\\w+\\(");
    private static final Pattern NAME = Pattern.compile("\\b[a-z][\\w:]+\\b");
    private static final Set<String> AGGREGATIONS = Set.of("sum", "min", "max");

    private Queries() {}

    static JsonNode rules() throws IOException {
        return new YAMLMapper().readTree(FOLDER.resolve("alerts.yml").toFile());
    }

    static List<String> ofDashboard() throws IOException {
        return Json.MAPPER
                .readTree(FOLDER.resolve("grafana/dashboard.json").toFile())
                .findValuesAsText("expr");
    }

    /** All but those that the rules themselves record. */
    static Set<String> metricNames() throws IOException {
        List<String> recorded = rules().findValuesAsText("record");
        return Stream.concat(rules().findValuesAsText("expr").stream(), ofDashboard().stream())
                .flatMap(query -> NAME.matcher(NOT_A_METRIC.matcher(query).replaceAll(" "))
                        .results())
                .map(MatchResult::group)
                .filter(name -> !AGGREGATIONS.contains(name) && !recorded.contains(name))
                .collect(toSet());
    }
}
