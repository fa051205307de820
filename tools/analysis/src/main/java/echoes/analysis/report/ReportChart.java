package echoes.analysis.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A bar chart of a query over the runs in the table {@code shown}.
 *
 * @param unit what the axis measures
 * @param query gives {@code label}, {@code value} and {@code note}, and perhaps a {@code mark} and a range from
 *     {@code low} to {@code high}
 */
record ReportChart(String title, String unit, String caption, String query) {
    String html(List<JsonNode> bars) {
        double most = bars.stream()
                .flatMap(bar -> Stream.of("value", "mark", "high").map(bar::path))
                .mapToDouble(JsonNode::asDouble)
                .max()
                .orElse(0);
        String body =
                most == 0 ? "<p>Nothing of the kind happened in these runs.</p>" : table(bars, Axis.reaching(most));
        return "<section><h2>%s</h2><p>%s</p>%s</section>\n".formatted(escape(title), escape(caption), body);
    }

    private String table(List<JsonNode> bars, Axis axis) {
        return """
                <table>
                %s
                <tr class="axis" aria-hidden="true"><td></td><td><svg>%s</svg>%s</td><td></td></tr>
                </table>""".formatted(
                        bars.stream().map(bar -> row(bar, axis)).collect(Collectors.joining("\n")),
                        axis.labels(),
                        escape(unit));
    }

    private static String row(JsonNode bar, Axis axis) {
        Function<String, String> at = key -> axis.at(bar.path(key).asDouble());
        String shapes = axis.gridLines() + "<rect width=\"%s\" height=\"18\"/>".formatted(at.apply("value"));
        if (bar.has("high")) {
            shapes += "<line x1=\"%s\" x2=\"%s\" y1=\"9\" y2=\"9\"/>".formatted(at.apply("low"), at.apply("high"));
        }
        if (bar.has("mark")) {
            shapes += "<line class=\"mark\" x1=\"%1$s\" x2=\"%1$s\" y1=\"-2\" y2=\"20\"/>".formatted(at.apply("mark"));
        }
        return "<tr><th scope=\"row\">%s</th><td><svg aria-hidden=\"true\">%s</svg></td><td>%s</td></tr>"
                .formatted(
                        escape(bar.path("label").asText()),
                        shapes,
                        escape(bar.path("note").asText()));
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
