package echoes.analysis.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A bar chart of a query over the runs in the table {@code shown}.
 *
 * @param query gives {@code label}, {@code value} and {@code note}, and perhaps a {@code mark} and a range from
 *     {@code low} to {@code high}
 */
record Chart(String title, String caption, String query) {
    String html(List<JsonNode> bars) {
        double most = bars.stream()
                .flatMap(bar -> Stream.of("value", "mark", "high").map(bar::path))
                .mapToDouble(JsonNode::asDouble)
                .max()
                .orElse(0);
        String body = most == 0
                ? "<p>Nothing of the kind happened in these runs.</p>"
                : bars.stream().map(bar -> row(bar, most)).collect(Collectors.joining("\n", "<table>\n", "\n</table>"));
        return "<section><h2>%s</h2><p>%s</p>%s</section>\n".formatted(escape(title), escape(caption), body);
    }

    private static String row(JsonNode bar, double most) {
        Function<String, String> at =
                key -> String.format(Locale.ROOT, "%.2f%%", 100 * bar.path(key).asDouble() / most);
        String shapes = "<rect width=\"%s\" height=\"18\"/>".formatted(at.apply("value"));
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
