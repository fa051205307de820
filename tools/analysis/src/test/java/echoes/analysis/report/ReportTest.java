package echoes.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.analysis.Samples;
import echoes.analysis.sql.Warehouse;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.contracts.Json;
import echoes.contracts.PlayerId;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.PlayerEvent.EncounterAvoided;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.wind.WindEffect;
import echoes.tools.ProgressListener;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static String report(List<Row> rows) throws IOException {
        try (Warehouse warehouse = Warehouse.of(Samples.source(rows), Selection.ALL, ProgressListener.NOBODY)) {
            return Report.of(warehouse, Selection.ALL);
        }
    }

    /** Each bar's note, by its label. */
    private static Map<String, String> bars(String page, String title) {
        String chart = page.substring(page.indexOf("<h2>" + title));
        return Pattern.compile("<th[^>]*>(.*?)</th>.*<td>(.*?)</td>")
                .matcher(chart.substring(0, chart.indexOf("</section>")))
                .results()
                .collect(Collectors.toMap(bar -> bar.group(1), bar -> bar.group(2)));
    }

    private static int total(Map<String, String> bars) {
        return bars.values().stream()
                .mapToInt(note -> Integer.parseInt(note.split(" ", 2)[0]))
                .sum();
    }

    private static long count(Predicate<Event> kind) {
        return Samples.EVENTS.stream().map(Row::event).filter(kind).count();
    }

    @Test
    void theChartsAgreeWithTheEvents() throws IOException {
        String page = report(Samples.ROWS);
        long killed = count(event -> event instanceof CombatEnded fight && fight.result() == FightResult.DIED);

        assertThat(page).doesNotContain("<script", "src=", "href=", "NaN").contains("Origin: bot.");
        assertThat(page).contains("Simulated, with no real dates").doesNotContain("2026-");
        assertThat(bars(page, "Funnel").get("Began")).isEqualTo(Samples.RUNS.size() + " (100%)");
        assertThat(bars(page, "Funnel").get("Won"))
                .startsWith(count(event -> event instanceof RunEnded end && end.ending() == Ending.WON) + " (");
        assertThat(total(bars(page, "What players die to"))).isPositive().isEqualTo(killed);
        assertThat(total(bars(page, "Where players die"))).isEqualTo(killed);
        assertThat(total(bars(page, "Use of the wind"))).isEqualTo(count(VoyageStarted.class::isInstance));
        assertThat(total(bars(page, "Run length in minutes"))).isEqualTo(Samples.RUNS.size());
        assertThat(total(bars(page, "Run length in game weeks"))).isEqualTo(Samples.RUNS.size());
        assertThat(bars(page, "Encounter rates")).isNotEmpty().allSatisfy((label, note) -> {
            double rate = Double.parseDouble(label.split("%", 2)[0]) / 100;
            Predicate<Double> atRate = other -> Math.abs(other - rate) < 1e-6;
            long hits = count(event -> event instanceof EncounterTriggered hit && atRate.test(hit.rate()));
            long rolls = hits + count(event -> event instanceof EncounterAvoided miss && atRate.test(miss.rate()));
            assertThat(note).endsWith(" of " + rolls + " rolls");
            assertThat(Double.parseDouble(note.split("%", 2)[0]))
                    .isBetween(100.0 * hits / rolls - 0.06, 100.0 * hits / rolls + 0.06);
        });
    }

    @Test
    void peopleAreReportedOnWithoutTheBots() throws IOException {
        Instant day = Instant.parse("2026-06-01T12:00:00Z");
        List<Row> rows = new ArrayList<>(Samples.ROWS);
        rows.addAll(Samples.abandoned(new PlayerId(new UUID(1, 1)), day));
        rows.addAll(Samples.abandoned(new PlayerId(new UUID(1, 1)), day.plus(Duration.ofDays(2))));
        rows.addAll(Samples.abandoned(new PlayerId(new UUID(2, 2)), day));

        String page = report(rows);

        assertThat(page)
                .contains("from 2026-06-01 to 2026-06-03", "Left out: " + Samples.RUNS.size() + " runs by bots");
        assertThat(bars(page, "Returning players"))
                .containsEntry("Played", "2 (100%)")
                .containsEntry("Began one on another day", "1 (50%)")
                .containsEntry("Began one a week later", "0 (0%)");
    }

    @Test
    void winsByWindJudgeEveryRunOnItsFirstFourPassages() throws IOException {
        Map<String, Long> expected = IntStream.range(0, Samples.RUNS.size())
                .mapToObj(index -> Samples.run(index).stream()
                        .map(Row::event)
                        .filter(VoyageStarted.class::isInstance)
                        .limit(4)
                        .toList())
                .filter(passages -> passages.size() == 4)
                .collect(Collectors.groupingBy(
                        passages -> passages.stream()
                                        .filter(passage -> ((VoyageStarted) passage).windEffect() == WindEffect.WITH)
                                        .count()
                                + " of the first 4",
                        Collectors.counting()));

        assertThat(bars(report(Samples.ROWS), "Wins by use of the wind"))
                .isNotEmpty()
                .containsOnlyKeys(expected.keySet())
                .allSatisfy((label, note) -> assertThat(note).endsWith(" of " + expected.get(label) + " runs"));
    }

    @Test
    void runsThatBeganBeforeTheInputOrHaveGapsAreToldOf() throws IOException {
        List<Row> rows = new ArrayList<>(Samples.ROWS);
        rows.removeAll(List.of(Samples.run(0).getFirst(), Samples.run(1).get(9)));

        assertThat(report(rows)).contains("Left out: 1 run of unknown origin", "Some events of 1 run are missing");
    }

    @Test
    void anAxisHasRoundStepsAndReachesTheLongestBar() {
        assertThat(Stream.of(0.4, 3.0, 9.0, 100.00000000000001, 1201.0).map(Axis::reaching))
                .containsExactly(new Axis(1, 1), new Axis(1, 3), new Axis(5, 2), new Axis(25, 4), new Axis(500, 3));
        assertThat(new Axis(500, 3).labels()).contains("x=\"100.00%\" y=\"12\">1.5K<");
    }

    @Test
    void labelsStayText() {
        JsonNode bar = Json.MAPPER
                .createObjectNode()
                .put("label", "<img src=x>")
                .put("value", 1)
                .put("note", "a&b");

        assertThat(new ReportChart("t", "u", "c", "").html(List.of(bar))).contains("&lt;img src=x&gt;", "a&amp;b");
    }
}
