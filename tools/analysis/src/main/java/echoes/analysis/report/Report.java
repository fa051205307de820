package echoes.analysis.report;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.analysis.Plural;
import echoes.analysis.Resources;
import echoes.analysis.sql.Warehouse;
import echoes.analysis.stream.Selection;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One HTML page of charts, which needs no script and no network. */
public final class Report {
    private static final Pattern CHART = Pattern.compile("^-- # (.+)\\R-- (.+)\\R([^;]+);", Pattern.MULTILINE);

    private Report() {}

    /** Unless origins were selected, bots and forks are left out if there are people, whose figures they would bend. */
    public static String of(Warehouse events, Selection selection) throws IOException {
        String only = selection.origins().isEmpty() ? "origin = 'human' or 'human' not in (from origins)" : "true";
        events.list("create table every_run as from runs; create view origins as select origin from every_run;"
                + " create table shown as from every_run where " + only + ";"
                + Resources.text(Report.class, "tables.sql"));
        JsonNode scope = events.list("from scope").getFirst();
        if (scope.path("runs").asLong() == 0) {
            throw new IllegalArgumentException("there are no runs to report on");
        }
        StringBuilder figures = new StringBuilder();
        events.list("from figures")
                .getFirst()
                .forEachEntry((name, value) -> figures.append("<div><dt>%s</dt><dd>%s</dd></div>"
                        .formatted(Chart.escape(name), Chart.escape(value.asText("none")))));
        StringBuilder charts = new StringBuilder();
        for (Matcher found = CHART.matcher(Resources.text(Report.class, "charts.sql")); found.find(); ) {
            Chart chart = new Chart(found.group(1), found.group(2), found.group(3));
            charts.append(chart.html(events.list(chart.query())));
        }
        return Resources.text(Report.class, "page.html")
                .formatted(Resources.text(Report.class, "report.css"), Chart.escape(describe(scope)), figures, charts);
    }

    private static String describe(JsonNode scope) {
        long leftOut = scope.path("left_out").asLong();
        return "Runs begun from %s to %s (UTC). Origin: %s.%s"
                .formatted(
                        scope.path("first").asText(),
                        scope.path("last").asText(),
                        scope.path("origins").asText(),
                        leftOut == 0 ? "" : " Left out: " + Plural.of(leftOut, "run") + " by bots and forks.");
    }
}
