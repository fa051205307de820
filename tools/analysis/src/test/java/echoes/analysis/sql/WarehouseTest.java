package echoes.analysis.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.RecordFields;
import echoes.analysis.Samples;
import echoes.analysis.stream.EventDataCheck;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.verify.Difference;
import echoes.contracts.PlayerId;
import echoes.contracts.event.EventType;
import echoes.contracts.gamedata.GameData;
import echoes.tools.ProgressListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class WarehouseTest {
    private static final PlayerId PERSON = new PlayerId(new UUID(1, 1));
    private static final List<Row> THEIRS = Samples.abandoned(PERSON, Instant.parse("2026-06-01T00:00:00.250Z"));
    private static Warehouse warehouse;

    @BeforeAll
    static void load() throws IOException {
        List<Row> twice =
                Stream.of(Samples.ROWS, THEIRS, THEIRS).flatMap(List::stream).toList();
        warehouse = Warehouse.of(Samples.source(twice), Selection.ALL, ProgressListener.NOBODY);
    }

    @AfterAll
    static void close() {
        warehouse.close();
    }

    private static String print(RowSink.Style style, String sql) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        warehouse.query(sql, style.to(out));
        return out.toString(UTF_8);
    }

    private static JsonNode withoutNulls(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.removeNulls();
        }
        node.forEach(WarehouseTest::withoutNulls);
        return node;
    }

    @Test
    void everyTypeHasAViewWithAllItsEventsAndFields() throws IOException {
        for (String type : new TreeSet<>(EventType.ALL.keySet())) {
            List<Row> events = Samples.run(0).stream()
                    .filter(row -> row.type().equals(type))
                    .toList();
            List<JsonNode> rows = warehouse.list("from %s where run_id = '%s' order by seq"
                    .formatted(RecordFields.snakeCase(type), Samples.RUNS.getFirst()));

            assertThat(rows).as(type).hasSameSizeAs(events);
            for (int index = 0; index < rows.size(); index++) {
                JsonNode fields = withoutNulls(((ObjectNode) rows.get(index)).remove(List.of("run_id", "seq", "time")));
                assertThat(Difference.between(
                                type,
                                fields,
                                EventDataCheck.tree(events.get(index).data())))
                        .isEmpty();
            }
        }
    }

    @Test
    void runsTellPeopleFromBots() throws IOException {
        assertThat(print(
                        RowSink.Style.CSV,
                        "select player, started_at, events, actions, ending from runs where origin = 'human'"))
                .endsWith("\n" + PERSON + ",2026-06-01T00:00:00.250Z," + THEIRS.size() + ",1,abandoned\n");
        assertThat(warehouse.list("from runs where origin = 'bot'")).hasSameSizeAs(Samples.RUNS);
    }

    @Test
    void gameDataHasViews() throws IOException {
        GameData data = Samples.GAMEDATA.data();

        assertThat(warehouse.list("select id, hp from gamedata_enemies"))
                .hasSameSizeAs(data.enemies().keySet())
                .allSatisfy(row -> assertThat(row.get("hp").asInt())
                        .isEqualTo(data.enemy(row.get("id").asText()).hp()));
        assertThat(warehouse
                        .list("select badge from gamedata_locations_levels where index = 0")
                        .getFirst()
                        .get("badge")
                        .asText())
                .isEqualTo(data.locations().levels().getFirst().badge());
        for (JsonNode view : warehouse.list("from (show tables) where name like 'gamedata_%'")) {
            assertThat(warehouse.list("from " + view.get("name").asText()))
                    .as(view.toString())
                    .isNotEmpty();
        }
    }

    @Test
    void everyFightHasItsPlaceAndItsOwnResult() throws IOException {
        assertThat(warehouse.list("from fights join places using (run_id, place) where result is not null"))
                .hasSize((int) Samples.EVENTS.stream()
                        .filter(row -> row.type().equals("CombatEnded"))
                        .count())
                .extracting(fight -> fight.get("run_id") + ":" + fight.get("ended_seq"))
                .doesNotHaveDuplicates();
    }

    @Test
    void resultsAreTablesCsvOrJson() throws IOException {
        String sql = "select '=a' || chr(27) as text, -1.5 as number, [1, 2] as list, null as nothing";

        assertThat(print(RowSink.Style.TABLE, sql)).isEqualTo("""
                text  number  list   nothing
                ----  ------  -----  -------
                =a\uFFFD     -1.5  [1,2]
                """);
        assertThat(print(RowSink.Style.CSV, sql)).endsWith("\n\"'=a\u001b\",-1.5,\"[1,2]\",\n");
        assertThat(print(RowSink.Style.JSONL, sql))
                .isEqualTo("{\"text\":\"=a\\u001B\",\"number\":-1.5,\"list\":[1,2],\"nothing\":null}\n");
        assertThatThrownBy(() -> warehouse.list("select scor from runs")).hasMessageContainingAll("scor", "score");
    }
}
