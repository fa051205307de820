package echoes.system.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.TopicScan;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.harness.Player;
import echoes.stack.LocalStack;
import echoes.system.Cli;
import echoes.system.TestStack;
import io.restassured.response.Response;
import java.sql.Connection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** The write path on real Kafka and PostgreSQL, when things go wrong. */
class FaultTest {
    private final TestStack stack = TestStack.shared();
    private final Cluster kafka = Cluster.at(stack.kafka());

    private void send(List<ProducerRecord<byte[], byte[]>> records) {
        try (Producer<byte[], byte[]> producer = kafka.producer()) {
            new KafkaLog(producer).send(records);
        }
    }

    private List<EventEnvelope> onTopic(Player player) {
        List<EventEnvelope> events = new ArrayList<>();
        TopicScan.read(kafka, Topics.EVENTS, record -> {
            if (WireFormat.keyOf(record).equals(player.run())) {
                events.add(WireFormat.readEvent(record));
            }
        });
        return events;
    }

    @Test
    void aRedeliveredCommandIsPublishedAgainAndExportedOnce() {
        Player player = TestStack.shared().playing("again");
        int answered = player.seq();
        player.act("wait");

        send(List.of(WireFormat.write(
                new CommandEnvelope(
                        UUID.randomUUID(),
                        RunId.parse(player.run()),
                        answered,
                        "player",
                        Instant.now(),
                        "trace",
                        "{\"type\":\"wait\"}"),
                "gateway")));

        await().atMost(Cli.TIMEOUT).until(() -> onTopic(player).size() == player.seq() + (player.seq() - answered));
        assertThat(onTopic(player)).extracting(EventEnvelope::traceparent).doesNotContain("trace");
        assertThat(stack.cli("events", "export", "--run", player.run())
                        .data()
                        .lines()
                        .filter(line -> line.contains("\"seq\":")))
                .hasSize(player.seq());
        player.act("wait");
        assertThat(player.<Double>state("week")).isEqualTo(1.0);
    }

    @Test
    void badRecordsAreParkedWithTheirBytesAndPlayGoesOn() {
        Player player = TestStack.shared().playing("garbage");
        byte[] key = "garbage".getBytes(UTF_8);
        send(Stream.of(Topics.COMMANDS, Topics.EVENTS)
                .flatMap(topic -> IntStream.range(0, 4)
                        .boxed()
                        .flatMap(partition -> Stream.of(
                                new ProducerRecord<>(topic, partition, key, new byte[] {0, -1}),
                                new ProducerRecord<byte[], byte[]>(topic, partition, key, null))))
                .toList());

        player.act("wait");

        for (String service : LocalStack.SERVICES) {
            await().atMost(Cli.TIMEOUT)
                    .untilAsserted(() -> assertThat(Rows.of(
                                    stack, service, "select encode(value, 'hex') from parked where key = ?", key))
                            .hasSize(service.equals("gateway") ? 8 : 16)
                            .containsOnly("00ff", null));
        }
    }

    @Test
    void aSlowTurnIs202AndSurvivesTheServiceBeingKilledMidBatch() throws Exception {
        Player player = TestStack.shared().playing("slow");
        Map<String, Object> wait = player.body("wait");
        try (Connection _ = stack.lockJournal("world")) {
            Response pending = player.post("/api/game/act", wait);
            assertThat(pending.statusCode()).isEqualTo(202);
            assertThat(player.get("/api/game/state").<Integer>path("seq")).isEqualTo(player.seq());
            stack.kill("world");
        }

        await().atMost(Cli.TIMEOUT)
                .until(() -> Player.json(player.get("/api/game/state")).getDouble("week") == 0.5);
        player.play("/api/game/act", wait);
        assertThat(player.<Double>state("week")).isEqualTo(0.5);
        stack.awaitHealthy();
    }

    @Test
    void aNewGatewayWaitsForTheHistoryRatherThanAnswerWithAnOlderState() throws Exception {
        Player player = TestStack.shared().playing("behind");
        try (Connection _ = stack.lockJournal("gateway")) {
            player.act("land");
            stack.kill("gateway");
            await().atMost(Cli.TIMEOUT)
                    .ignoreExceptions()
                    .until(() -> stack.request().get("/api/game/options").statusCode() == 200);

            assertThat(player.get("/api/game/state").statusCode()).isEqualTo(503);
        }

        stack.awaitHealthy();
        assertThat(Player.json(player.get("/api/game/state")).getMap("")).isEqualTo(player.state(""));
    }

    @Test
    void everyGroupReallyUsesTheRangeAssignor() throws Exception {
        stack.awaitHealthy();
        try (Admin admin = kafka.admin()) {
            assertThat(admin.describeConsumerGroups(LocalStack.SERVICES.stream()
                                    .map(Topics::groupOf)
                                    .toList())
                            .all()
                            .get()
                            .values())
                    .hasSize(5)
                    .extracting(ConsumerGroupDescription::partitionAssignor)
                    .containsOnly("range");
        }
    }
}
