package echoes.system.analysis;

import static echoes.system.analysis.Games.join;
import static echoes.system.analysis.Games.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import echoes.analysis.imports.Importer;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.JournalSource;
import echoes.analysis.stream.KafkaSource;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.analysis.verify.Verdict;
import echoes.analysis.verify.Verifier;
import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.ContentHash;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.stack.Roles;
import echoes.system.Cli;
import echoes.system.OwnStack;
import echoes.system.TestStack;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** One stack's life, from empty. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@OwnStack
class ImportTest {
    private static TestStack empty;
    private static StackConnection stack;
    private static Path file;
    private static List<Row> finished;
    private static List<Row> interrupted;
    private static List<Row> rows;
    private static List<Row> later;

    /** The game data is new to the stack, and one run stops where the turn passes to another service. */
    @BeforeAll
    static void start() throws IOException {
        String json = Bundle.builtIn().json().replace("\"per_relic\":", "\"per_relic\":1");
        List<List<Row>> games = Games.play(new Bundle(ContentHash.of(json.getBytes(UTF_8)), json), "imported", 4);
        List<List<Row>> shortestFirst = games.stream()
                .skip(1)
                .sorted(Comparator.comparingInt(List::size))
                .toList();
        finished = shortestFirst.getFirst();
        interrupted = shortestFirst.getLast();
        Row sailing = interrupted.stream()
                .filter(row -> row.type().equals("VoyageStarted"))
                .findFirst()
                .orElseThrow();
        later = join(games.get(0), shortestFirst.get(1));
        rows = join(games.get(0), finished, interrupted.subList(0, sailing.seq()));
        file = Files.write(Cli.scratch("import").resolve("events.jsonl"), lines(rows));
        empty = TestStack.with(TestStack.UNHURRIED);
        stack = new StackConnection(Cluster.at(empty.kafka()), () -> empty.connect(Roles.OPERATIONS));
    }

    @AfterAll
    static void stop() {
        empty.close();
    }

    private static Importer.Imported load(List<String> lines) throws IOException, InterruptedException {
        return load(lines, ProgressListener.NOBODY);
    }

    private static Importer.Imported load(List<String> lines, ProgressListener watcher)
            throws IOException, InterruptedException {
        return Importer.load(stack, List.of(Files.write(file.resolveSibling("other.jsonl"), lines)), false, watcher);
    }

    private static int timesOnTopic(Row event) {
        try (KafkaSource source = new KafkaSource(stack, ProgressListener.NOBODY)) {
            return (int) source.read(Set.of(event.run()))
                    .flatMap(List::stream)
                    .filter(row -> row.id().equals(event.id()))
                    .count();
        }
    }

    private static Verdict verify() throws InterruptedException {
        return Verifier.verify(stack, Set.of(), ProgressListener.NOBODY);
    }

    private static List<Row> stored(List<Row> run) {
        return read(new KafkaSource(stack, ProgressListener.NOBODY), run);
    }

    private static List<Row> read(Source source, List<Row> run) {
        try (source) {
            return EventHistory.whole(
                            source, Selection.ofRuns(Set.of(run.getFirst().run())))
                    .flatMap(List::stream)
                    .filter(row -> !row.isGamedata())
                    .toList();
        }
    }

    @Test
    @Order(1)
    void aDamagedLastLineLoadsNothing() throws InterruptedException {
        List<String> damaged = new ArrayList<>(lines(rows));
        damaged.add("{\"id\":");

        assertThatThrownBy(() -> load(damaged)).hasMessageContaining("line " + damaged.size());
        assertThat(stack.heads()).isEmpty();
        assertThat(verify().events()).isZero();
    }

    @Test
    @Order(1)
    void anEditedScoreLoadsNothingAndItsRunIsNamed() {
        List<String> edited = lines(rows).stream()
                .map(line ->
                        line.contains("\"RunEnded\"") ? line.replaceFirst("\"score\":\\d+", "\"score\":99999") : line)
                .toList();

        assertThatThrownBy(() -> load(edited))
                .hasMessageEndingWith("1 refused run: " + finished.getFirst().run());
        assertThat(stack.heads()).isEmpty();
    }

    @Test
    @Order(2)
    void importedRunsAreTheSameAndPlayOn() throws InterruptedException {
        assertThat(empty.cli("events", "import", file.toString()).data()).startsWith("2 runs");

        assertThat(lines(stored(finished))).isEqualTo(lines(finished));
        assertThat(lines(read(new JournalSource(stack), finished))).isEqualTo(lines(finished));
        await().atMost(Cli.TIMEOUT)
                .until(() -> NextWriter.INPUT.equals(
                        stored(interrupted).getLast().envelope().next()));
        assertThat(lines(interrupted)).startsWith(lines(stored(interrupted)).toArray(String[]::new));
        assertThat(verify().lines()).singleElement().asString().contains("2 verified", "projections were compared");
    }

    @Test
    @Order(3)
    void importingAgainChangesNothingAndAnotherHistoryIsRefused() throws IOException, InterruptedException {
        Map<RunId, Integer> before = stack.heads();
        List<String> other = lines(rows).stream()
                .map(line -> line.replace("\"time\":\"2026", "\"time\":\"2025"))
                .toList();

        List<String> stages = new ArrayList<>();
        ProgressListener noting = new ProgressListener() {
            @Override
            public void begin(String unit, long total) {
                stages.add(unit);
            }
        };

        assertThat(load(lines(rows), noting).added()).isZero();
        assertThat(stages).as("the topic is not searched").isNotEmpty().doesNotContain("records");
        assertThat(timesOnTopic(finished.getLast())).isOne();
        assertThatThrownBy(() -> load(other)).hasMessageContaining("the stack already has run");
        assertThat(stack.heads()).isEqualTo(before);
    }

    @Test
    @Order(4)
    void aRunGoesOnFromAnEarlierImportThoughOneIsStoppedBeforeItPublishes() throws IOException, InterruptedException {
        List<Row> asked = later.stream()
                .filter(row -> !row.isGamedata()
                        && NextWriter.INPUT.equals(row.envelope().next()))
                .toList();
        List<String> shorter = lines(later.subList(0, later.indexOf(asked.get(3)) + 1));
        Row end = later.getLast();
        ProgressListener stopping = new ProgressListener() {
            @Override
            public void begin(String unit, long total) {
                if (isJournaled(end)) {
                    throw new IllegalStateException("stopped");
                }
            }
        };

        load(lines(later.subList(0, later.indexOf(asked.get(1)) + 1)));
        load(shorter);
        assertThatThrownBy(() -> load(lines(later), stopping)).hasMessageContaining("stopped");
        load(shorter);
        assertThat(timesOnTopic(end)).isZero();

        assertThat(load(lines(later)).added()).isZero();
        assertThat(Stream.of(asked.get(1), asked.get(3), end).map(ImportTest::timesOnTopic))
                .containsOnly(1);
        assertThat(verify().lines()).singleElement().asString().contains("3 verified");
    }

    private static boolean isJournaled(Row event) {
        try (SqlSession sql = stack.connect()) {
            return StackConnection.journals(sql).read(event.run()).size() >= event.seq();
        }
    }

    @Test
    @Order(5)
    void verifyNamesAnAlteredJournalOrProjection() throws SQLException, InterruptedException, IOException {
        Row end = finished.getLast();
        try (Connection database = empty.connect(Roles.OPERATIONS);
                Statement sql = database.createStatement()) {
            sql.execute("insert into gateway.score_count values ('all', -5, 1)");
            assertThat(verify().damaged()).singleElement().asString().contains("score_count");

            sql.execute("update gateway.run_summary set score = score + 1 where id = '" + end.run() + "'");
            assertThat(verify().damaged()).singleElement().asString().contains("seq " + end.seq(), "run_summary has");

            sql.execute("update mapgen.journal set body = convert_to(replace(convert_from(body, 'utf8'),"
                    + " 'imported', 'forged'), 'utf8') where seq = 1 and run_id = '" + end.run() + "'");
        }

        Cli.Result verdict = empty.cli("verify");
        assertThat(verdict.status()).isEqualTo(1);
        assertThat(verdict.err()).contains(end.run() + ", seq 1", "data.seed", "mapgen.journal has \"forged");
    }
}
