package echoes.system.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.ContentHash;
import echoes.eventsourcing.PreviousSeqs;
import echoes.harness.Player;
import echoes.settings.Settings;
import echoes.simulator.LocalGame;
import echoes.simulator.bot.RandomBot;
import echoes.system.Cli;
import echoes.system.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an analyst sees of a run, and that it is the run that the rules make with no stack. */
class EventStreamTest {
    private static TestStack stack;
    private static Player player;
    private static List<JsonNode> export;

    @BeforeAll
    static void playARunToItsEnd() {
        stack = TestStack.shared();
        player = TestStack.shared().playing("analyst ✓ \"quoted\"");
        player.courtDanger();
        RandomBot bot = new RandomBot("analyst");
        for (int actions = 0; actions < 150 && !"ended".equals(player.state("phase")); actions++) {
            List<Map<String, Object>> bodies = player.state("actions.body");
            Map<String, Object> body = bot.choose(bodies, each -> (String) each.getOrDefault("type", "move"))
                    .orElseThrow();
            player.play(body.containsKey("type") ? "/api/game/act" : "/api/game/move", body);
        }
        if (!"ended".equals(player.state("phase"))) {
            player.act("abandon");
        }
        export = stack.cli("events", "export", "--run", player.run())
                .data()
                .lines()
                .map(EventStreamTest::tree)
                .toList();
    }

    private static JsonNode tree(String json) {
        return Json.read(json.getBytes(UTF_8), JsonNode.class);
    }

    private static List<JsonNode> events() {
        return export.stream().filter(line -> line.has("seq")).toList();
    }

    @Test
    void anOrdinaryConsumerReadsMovesAndAmbushes() {
        Map<String, JsonNode> seen = new HashMap<>();
        Map<String, Object> config =
                Map.of("bootstrap.servers", stack.kafka(), "group.id", "analyst", "auto.offset.reset", "earliest");
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(config, new StringDeserializer(), new StringDeserializer())) {
            consumer.subscribe(List.of("echoes.events"));
            long deadline = System.nanoTime() + Cli.TIMEOUT.toNanos();
            while (!seen.containsKey("RunEnded") && System.nanoTime() < deadline) {
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofSeconds(1))) {
                    if (player.run().equals(record.key())) {
                        seen.putIfAbsent(
                                new String(
                                        record.headers().lastHeader("ce_type").value(), UTF_8),
                                tree(record.value()));
                    }
                }
            }
        }

        assertThat(seen.get("PlayerMoved").get("metres").asInt()).isPositive();
        assertThat(seen.get("EncounterTriggered").get("roll").asDouble())
                .isLessThan(seen.get("EncounterTriggered").get("rate").asDouble());
    }

    @Test
    void anExportHasThePinnedGameDataFirstAndThenEachEventInOrder() {
        JsonNode bundle = export.getFirst();

        assertThat(bundle.get("id").asText())
                .isEqualTo(events().getFirst().at("/data/gamedata").asText())
                .isEqualTo(ContentHash.of(Json.write(bundle.get("data"))));
        assertThat(events())
                .map(event -> event.get("id").asText())
                .containsExactlyElementsOf(IntStream.rangeClosed(1, player.seq())
                        .mapToObj(seq -> player.run() + ":" + seq)
                        .toList());
        assertThat(events())
                .map(event -> event.get("source").asText())
                .containsOnly("/echoes/player", "/echoes/mapgen", "/echoes/world", "/echoes/combat");
    }

    @Test
    void theRecordedCommandsGiveTheSameEventsWithNoStack() {
        List<JsonNode> replayed = new ArrayList<>();
        LocalGame game = null;
        for (JsonNode event : events()) {
            if (event.has("command")) {
                Command command = GameCatalogue.INSTANCE.decodeCommand(
                        event.get("command").asText());
                if (command instanceof StartRun start) {
                    LocalGame.Rules rules = LocalGame.Rules.builtIn(
                            Settings.from(TestStack.UNHURRIED).forRuns());
                    game = new LocalGame(
                            rules, start, made -> replayed.add(Json.read(Json.write(made), JsonNode.class)));
                } else {
                    game.play(command, Instant.parse(event.get("time").asText()));
                }
            }
        }

        assertThat(replayed)
                .isEqualTo(events().stream().map(event -> event.get("data")).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"player", "world", "mapgen", "combat"})
    void aServicesJournalIsTheChainOfWhatItFolds(String service) throws Exception {
        List<Integer> chain = new ArrayList<>(List.of(0));
        for (JsonNode event : events()) {
            assertThat(PreviousSeqs.parse(event.get("previous").asText()).of(service))
                    .isEqualTo(chain.getLast());
            if (event.get("foldedby").asText().contains(service)) {
                chain.add(event.get("seq").asInt());
            }
        }

        assertThat(Rows.of(stack, service, "select seq from journal where run_id = ?::uuid order by seq", player.run()))
                .isEqualTo(chain.subList(1, chain.size()));
    }

    @Test
    void aFailedExportLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(Cli.scratch("export").resolve("events.jsonl"), "old");

        assertThat(stack.cli("events", "export", "--run", UUID.randomUUID().toString(), "--out", file.toString())
                        .failure())
                .contains("no run");
        assertThat(file).hasContent("old");
        stack.cli("events", "export", "--run", player.run(), "--out", file.toString())
                .data();
        assertThat(Files.readAllLines(file)).hasSameSizeAs(export);
    }
}
