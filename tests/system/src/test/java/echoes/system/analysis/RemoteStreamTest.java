package echoes.system.analysis;

import static echoes.system.analysis.Games.join;
import static echoes.system.analysis.Games.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import echoes.analysis.export.IncrementalExport;
import echoes.analysis.export.Output;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.StreamFollower;
import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.kafka.CloudEvents;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.system.Cli;
import echoes.system.Drill;
import echoes.system.OwnStack;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An analyst with a remote stream, whose past the test can change at will. */
@OwnStack
class RemoteStreamTest {
    private static final List<List<Row>> GAMES = Games.play(Bundle.builtIn(), "remote", 2);
    private static final List<Row> GAMEDATA = GAMES.get(0);
    private static final List<Row> OLDER = GAMES.get(1);
    private static final List<Row> NEWER = GAMES.get(2);
    private static final List<Row> BEGUN = Games.opening(NEWER);
    private static final List<Row> REST = NEWER.subList(BEGUN.size(), NEWER.size());

    private static SecureKafka kafka;
    private static StackConnection stack;

    @TempDir
    Path folder;

    private final List<String> notes = new CopyOnWriteArrayList<>();
    private final ProgressListener watcher = new ProgressListener() {
        @Override
        public void note(String line) {
            notes.add(line);
        }
    };

    @BeforeAll
    static void start() throws Exception {
        kafka = new SecureKafka();
        stack = new StackConnection(new Cluster(kafka.analyst("right")), null);
    }

    @AfterAll
    static void stop() {
        kafka.close();
    }

    private List<String> nightly() throws IOException {
        Path file = folder.resolve(UUID.randomUUID() + ".jsonl");
        IncrementalExport.export(stack, Selection.ALL, Output.to(file), folder.resolve("cursor"), watcher);
        return Files.readAllLines(file);
    }

    private Cli.Result export(String password) throws IOException {
        return remotely(password, "events", "export");
    }

    private Cli.Result remotely(String password, String... command) throws IOException {
        Path settings = Files.write(
                folder.resolve("client.properties"),
                kafka.analyst(password).entrySet().stream()
                        .map(Object::toString)
                        .toList());
        return Cli.run(Stream.concat(Stream.of(command), Stream.of("--kafka-config", settings.toString()))
                .toArray(String[]::new));
    }

    @Test
    void aReaderWithTlsAndSaslGetsEachEventOnce() throws IOException {
        kafka.startAnew(GAMEDATA);
        EventEnvelope first = OLDER.getFirst().envelope();
        kafka.send(List.of(WireFormat.write(
                Topics.EVENTS, first.run().toString(), CloudEvents.attributesOf(first), "application/json", new byte[] {
                    '{'
                })));
        kafka.publish(join(OLDER, OLDER, NEWER, BEGUN));

        Cli.Result export = export("right");

        assertThat(export.data().lines()).isEqualTo(lines(join(GAMEDATA, OLDER, NEWER)));
        assertThat(export.err()).contains("Left out partition 0, offset 0");
        assertThat(export("wrong").failure()).contains("Authentication failed");
    }

    @Test
    @Drill
    void everyQuestionCanBeAskedWithThoseRights() throws IOException {
        kafka.startAnew(join(GAMEDATA, OLDER));
        String gamedata = Cli.CHECKOUT.resolve("gamedata").toString();

        assertThat(remotely("right", "replay", OLDER.getFirst().run().toString())
                        .data())
                .contains("\"seq\" : " + OLDER.size());
        assertThat(remotely("right", "verify").data()).contains("1 verified");
        assertThat(remotely("right", "sql", "select count(*) as n from run_ended", "--format", "csv")
                        .data()
                        .lines())
                .containsExactly("n", "1");
        assertThat(remotely("right", "report").data()).contains("<svg");
        assertThat(remotely("right", "whatif", "--gamedata", gamedata).data()).contains("1 run");
    }

    @Test
    void aCursorGivesWhatIsNewAndMovesOnlyWhenTheOutputIsComplete() throws IOException {
        kafka.startAnew(join(GAMEDATA, BEGUN));
        assertThat(nightly()).isEqualTo(lines(join(GAMEDATA, BEGUN)));
        assertThat(nightly()).isEmpty();

        kafka.publish(join(BEGUN, REST, OLDER.subList(5, OLDER.size())));
        assertThatThrownBy(this::nightly)
                .hasMessageContaining("missing from 1 run: " + OLDER.getFirst().run());

        kafka.publish(OLDER);
        assertThat(nightly()).isEqualTo(lines(join(REST, OLDER)));
        assertThat(notes).isEmpty();
    }

    @Test
    void aCursorGoesOnThroughARebuiltStreamAndStopsAtARestore() throws IOException {
        List<Row> later = Games.opening(Games.play(Bundle.builtIn(), "later", 6).getLast());
        kafka.startAnew(join(GAMEDATA, OLDER, BEGUN));
        nightly();

        kafka.startAnew(join(GAMEDATA, NEWER, OLDER, later));
        assertThat(nightly()).isEqualTo(lines(join(REST, later)));
        assertThat(notes).singleElement().asString().contains("restored or rebuilt");

        kafka.startAnew(join(GAMEDATA, BEGUN, OLDER, later));
        assertThatThrownBy(this::nightly)
                .hasMessageContainingAll("was restored", NEWER.getFirst().run().toString());

        kafka.startAnew(join(GAMEDATA, NEWER, OLDER));
        assertThatThrownBy(this::nightly)
                .hasMessageContainingAll("was restored", later.getFirst().run().toString());

        kafka.startAnew(join(GAMEDATA, NEWER, later));
        assertThat(nightly()).isEmpty();
        assertThat(notes).last().asString().contains("1 older run");
    }

    @Test
    void deletedRecordsAreAnErrorEvenIfNoRunShowsAGap() throws Exception {
        kafka.startAnew(join(GAMEDATA, OLDER, NEWER));
        try (Admin admin = kafka.operator().admin()) {
            admin.deleteRecords(
                            Map.of(new TopicPartition(Topics.EVENTS, 0), RecordsToDelete.beforeOffset(OLDER.size())))
                    .all()
                    .get();
        }

        assertThatThrownBy(this::nightly).hasMessageContaining("whole runs may be missing");
    }

    @Test
    void tailGivesOnlyWhatIsNew() throws Exception {
        kafka.startAnew(join(GAMEDATA, OLDER, BEGUN));
        List<Row> seen = new ArrayList<>();
        FutureTask<Boolean> tail = new FutureTask<>(() -> {
            StreamFollower.follow(stack, Selection.ALL, watcher, rows -> {
                seen.addAll(rows);
                return seen.size() < REST.size();
            });
            return true;
        });
        Thread.startVirtualThread(tail);
        await().atMost(Cli.TIMEOUT).until(() -> !notes.isEmpty() || tail.isDone());

        kafka.publish(join(OLDER, NEWER));

        assertThat(tail).succeedsWithin(Cli.TIMEOUT);
        assertThat(lines(seen)).isEqualTo(lines(REST));
    }
}
