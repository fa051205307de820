package echoes.analysis.report;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.analysis.Plural;
import echoes.analysis.sql.Warehouse;
import echoes.analysis.stream.Selection;
import echoes.tools.TextResources;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One HTML page of charts, which needs no script and no network. */
public final class Report {
    private static final Pattern CHART = Pattern.compile("^-- # (.+) \\[(.+)]\\R-- (.+)\\R([^;]+);", Pattern.MULTILINE);

    /** By the column of the view {@code scope} that counts the runs concerned. */
    private static final List<Map.Entry<String, String>> CAVEATS = List.of(
            Map.entry("simulated", "Simulated, with no real dates and with minutes at an assumed pace: %s."),
            Map.entry("other_origin", "Left out: %s by bots and forks."),
            Map.entry("begun_earlier", "Left out: %s of unknown origin, begun before these events."),
            Map.entry("with_gaps", "Some events of %s are missing, so the charts count too few."));

    private Report() {}

    /** Unless origins were selected, bots and forks are left out if there are people, whose figures they would bend. */
    public static String of(Warehouse events, Selection selection) throws IOException {
        String only = selection.origins().isEmpty() ? "origin = 'human' or 'human' not in (from origins)" : "true";
        events.list(
                "create table every_run as from runs; create view origins as select origin from every_run where origin is not null;"
                        + " create table shown as from every_run where origin is not null and (" + only + ");"
                        + TextResources.text(Report.class, "tables.sql"));
        JsonNode scope = events.list("from scope").getFirst();
        if (scope.path("runs").asLong() == 0) {
            throw new IllegalArgumentException("no run to report on begins in these events");
        }
        StringBuilder figures = new StringBuilder();
        events.list("from figures")
                .getFirst()
                .forEachEntry((name, value) -> figures.append("<div><dt>%s</dt><dd>%s</dd></div>"
                        .formatted(ReportChart.escape(name), ReportChart.escape(value.asText("none")))));
        StringBuilder charts = new StringBuilder();
        for (Matcher found = CHART.matcher(TextResources.text(Report.class, "charts.sql")); found.find(); ) {
            ReportChart chart = new ReportChart(found.group(1), found.group(2), found.group(3), found.group(4));
            charts.append(chart.html(events.list(chart.query())));
        }
        return TextResources.text(Report.class, "page.html")
                .formatted(
                        TextResources.text(Report.class, "report.css"),
                        ReportChart.escape(describe(scope)),
                        figures,
                        charts);
    }

    private static String describe(JsonNode scope) {
        StringJoiner words = new StringJoiner(" ");
        if (scope.hasNonNull("first")) {
            words.add("Runs begun from %s to %s (UTC)."
                    .formatted(scope.path("first").asText(), scope.path("last").asText()));
        }
        words.add("Origin: " + scope.path("origins").asText() + ".");
        CAVEATS.forEach(caveat -> {
            long runs = scope.path(caveat.getKey()).asLong();
            if (runs > 0) {
                words.add(caveat.getValue().formatted(Plural.of(runs, "run")));
            }
        });
        return words.toString();
    }
}
