package echoes.system.operations;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.stack.LocalStack;
import echoes.stack.RunningStack.Member;
import echoes.system.Cli;
import echoes.system.Drill;
import echoes.system.OwnStack;
import echoes.system.TestStack;
import echoes.system.launcher.ScriptedRun;
import echoes.system.launcher.Up;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.Uuid;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** A shift on call, on one stack that runs from the package. The steps are in order, since some leave damage behind. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@OwnStack
class OnCallTest {
    private static final String TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";
    private static final String TRACEPARENT = "00-" + TRACE + "-00f067aa0ba902b7-01";

    private static Collector collector;
    private static Path data;
    private static Up up;
    private static String url;
    private static Inside inside;
    private static Path backup;
    private static Path restored;
    private static ScriptedRun backedUp;
    private static Map<String, Integer> answeredBeforeBackup;

    @BeforeAll
    static void start() throws IOException {
        collector = new Collector();
        data = Cli.scratch("data");
        inside = new Inside(data);
        Map<String, String> settings = TestStack.quick(TestStack.UNHURRIED);
        settings.putAll(Map.of(
                "OTEL_EXPORTER_OTLP_ENDPOINT",
                collector.url(),
                "OTEL_BSP_SCHEDULE_DELAY",
                "300",
                "QUARKUS_LOG_CONSOLE_JSON_ENABLED",
                "true"));
        up = new Up(Unpacked.start(data, settings, "up", "--port", "0"));
        url = up.awaitUrl();
    }

    @AfterAll
    static void stop() {
        up.close();
        collector.close();
    }

    private static String echoes(String... arguments) {
        return Unpacked.run(data, arguments).data();
    }

    private static void eventually(ThrowingRunnable assertion) {
        await().atMost(Cli.TIMEOUT).pollInterval(Duration.ofMillis(250)).untilAsserted(assertion);
    }

    @Test
    @Order(1)
    void anActionIsOneTraceAcrossItsServices() {
        backedUp = ScriptedRun.begin(url);
        assertThat(backedUp.request()
                        .header("traceparent", TRACEPARENT)
                        .post("/api/game/new")
                        .statusCode())
                .isIn(201, 202);

        eventually(() -> assertThat(collector.servicesIn(TRACE)).contains("gateway", "player", "mapgen", "world"));
    }

    @Test
    @Order(2)
    void rebuildRepairsAndBackupCopiesWhilePeoplePlay() throws Exception {
        ScriptedRun damaged = ScriptedRun.begin(url);
        damaged.advance();
        String run = "'" + damaged.run() + "'";
        String listed = damaged.request().get("/api/runs").asString();
        inside.sql("delete from gateway.journal where seq = 2 and run_id = " + run);
        inside.sql("update gateway.journal set body = '{}' where seq = 3 and run_id = " + run);
        inside.sql("update gateway.run_summary set ending = 'WON', score = 9 where id = " + run);
        inside.sql(
                "insert into gateway.run_summary select gen_random_uuid(), player, now() from gateway.run_summary where id = "
                        + run);
        assertThat(damaged.request().get("/api/runs").asString()).isNotEqualTo(listed);

        try (Bots bots = new Bots(url)) {
            assertThat(echoes("rebuild")).startsWith("Rebuilt");
            answeredBeforeBackup = bots.answered();
            backup = Path.of(echoes("backup", Cli.scratch("backups").toString()).strip());
            bots.awaitMorePlay();
        }

        assertThat(damaged.request().get("/api/runs").asString()).isEqualTo(listed);
        echoes("verify");
        assertThat(Files.getPosixFilePermissions(backup)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Unpacked.run(data, "backup", backup.toString()).failure()).contains("exists already");
    }

    @Test
    @Order(3)
    void anEventStaysParkedUntilTheOneBeforeItComes() throws Exception {
        List<EventEnvelope> events = inside.onTopic(backedUp.run());
        EventEnvelope first = events.getFirst();
        EventEnvelope behind = events.stream()
                .filter(event -> event.handsOverTo("world"))
                .findFirst()
                .orElseThrow();
        UUID run = UUID.randomUUID();
        String parked = "select reason from world.parked where run_id = '" + run + "'";

        // The turn goes to nobody who is there, which a later step sees as stuck.
        inside.send(Inside.copy(behind, run, new NextWriter("absent")));
        eventually(
                () -> assertThat(inside.sql(parked)).singleElement().asString().contains("It follows seq"));
        events.subList(first.seq() - 1, behind.seq() - 1).forEach(event -> inside.send(Inside.copy(event, run, null)));

        eventually(() -> assertThat(inside.sql(parked)).isEmpty());
        assertThat(inside.sql("select max(seq) from world.journal where run_id = '" + run + "'"))
                .containsExactly("" + behind.seq());

        // Player never wrote this run, so it can do nothing with the copies.
        eventually(() -> assertThat(inside.sql("select id from player.parked")).isNotEmpty());
        echoes("parked", "discard", "--all");
        assertThat(inside.sql("select id from player.parked")).isEmpty();
    }

    @Test
    @Order(4)
    void aParkedCommandIsLoggedShownResentAndDiscarded() throws Exception {
        ScriptedRun voyage = ScriptedRun.begin(url);
        int answered = voyage.seq();
        voyage.advance();
        int published = inside.onTopic(voyage.run()).size();
        inside.send(Inside.command(voyage.run(), answered, TRACEPARENT, "{\"type\":\"\u001b[2Jnonsense\"}"));
        eventually(() -> assertThat(inside.sql("select id from player.parked")).hasSize(1));
        String id = inside.sql("select id from player.parked").getFirst();

        assertThat(echoes("parked")).contains(id, voyage.run()).doesNotContain("\u001b");
        assertThat(JsonPath.from(echoes("parked", "show", id)).getString("[0].value.text"))
                .contains("nonsense");
        assertThat(echoes("parked", "resend", id)).contains("1 are parked again");
        JsonPath logged = JsonPath.from(Files.readAllLines(data.resolve("logs/player.log")).stream()
                .filter(line -> line.contains(id))
                .findFirst()
                .orElseThrow());
        assertThat(logged.getMap("mdc")).containsEntry("run_id", voyage.run()).containsEntry("trace_id", TRACE);
        assertThat(inside.metrics("player")).contains("echoes_parked_records{service=\"player\"} 1.0");

        echoes("parked", "discard", id);
        assertThat(inside.sql("select id from player.parked")).isEmpty();
        assertThat(inside.onTopic(voyage.run()))
                .as("the run is published again")
                .hasSizeGreaterThan(published);
    }

    @Test
    @Order(5)
    void inMaintenancePlayersReadTheNoticeAndCannotAct() {
        echoes("maintenance", "on", "--notice", "Back at \"noon\"");
        eventually(
                () -> assertThat(given().get(url + "/api/status").statusCode()).isEqualTo(503));
        int seq = backedUp.seq();

        Response refused = backedUp.request().body(Map.of("type", "wait")).post("/api/game/act");
        assertThat(refused.statusCode()).isEqualTo(503);
        assertThat(refused.jsonPath().getMap(""))
                .containsEntry("code", "maintenance")
                .containsEntry("detail", "Back at \"noon\"");
        assertThat(backedUp.seq()).isEqualTo(seq);

        echoes("maintenance", "off");
        backedUp.advance();
    }

    @Test
    @Order(6)
    void restoreTakesOnlyAWholeBackupAndAnEmptyFolder() throws IOException {
        restored = Cli.scratch("restored");
        byte[] bytes = Files.readAllBytes(backup);
        Path cut = Files.write(backup.resolveSibling("cut.zip"), Arrays.copyOf(bytes, bytes.length / 2));

        assertThat(Unpacked.run(restored, "restore", cut.toString()).failure()).contains("damaged");
        assertThat(Unpacked.run(data, "restore", backup.toString()).failure()).contains("not empty");
    }

    @Test
    @Order(6)
    void thePackageSaysThatTheComparisonWithOtherFrameworksNeedsACheckout() {
        assertThat(Unpacked.run(data, "bench", "peers").failure()).contains("needs a checkout");
    }

    @Test
    @Order(7)
    void everyMetricOfTheDashboardAndTheAlertsIsExported() throws IOException {
        eventually(() -> assertThat(inside.metrics("gateway")).contains("echoes_stuck_turns{service=\"gateway\"} 1.0"));
        String exported = inside.metrics("gateway");

        assertThat(Queries.metricNames())
                .hasSizeGreaterThan(10)
                .allSatisfy(name -> assertThat(exported).containsPattern("(?m)^" + name + "\\{.*} \\d"));
        assertThat(given().header("X-Forwarded-For", "127.0.0.2")
                        .get(url + "/q/metrics")
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    @Order(8)
    void republishRefillsTheTopicBehindANoticeAndTheServicesComeBackAsAfterAnUpgrade() throws Exception {
        ScriptedRun voyage = ScriptedRun.begin(url);
        voyage.advance();
        ScriptedRun waiting = ScriptedRun.begin(url);
        int before = waiting.seq();
        parkAsAnOlderVersionWould(waiting);
        inside.sql(
                "insert into world.flyway_schema_history values (99, '99', 'next', 'SQL', 'V99__next.sql', 1, 'world', now(), 1, true)");
        Uuid topic = inside.eventTopic().topicId();
        inside.loseEvents();

        try (Cli republish = Unpacked.start(data, Map.of(), "republish")) {
            await().atMost(Cli.TIMEOUT)
                    .ignoreExceptions()
                    .until(() -> given().get(url + "/api/status").path("code").equals("maintenance"));
            assertThat(republish.finish().data()).containsPattern("Republished [1-9]");
        }

        assertThat(inside.eventTopic().topicId()).isEqualTo(topic);
        assertThat(inside.onTopic(voyage.run()))
                .extracting(EventEnvelope::seq)
                .isEqualTo(IntStream.rangeClosed(1, voyage.seq()).boxed().toList());
        voyage.advance();
        eventually(() -> assertThat(waiting.seq()).isGreaterThan(before));
        eventually(() -> assertThat(inside.sql("select id from player.parked")).isEmpty());
    }

    /** No newer version exists, so a command of schema version 2 is parked and then changed to one that can be read. */
    private static void parkAsAnOlderVersionWould(ScriptedRun voyage) throws SQLException, IOException {
        ProducerRecord<byte[], byte[]> command =
                Inside.command(voyage.run(), voyage.seq(), TRACEPARENT, "{\"type\":\"wait\"}");
        command.headers().add("ce_schemaversion", "2".getBytes(UTF_8));
        inside.send(command);
        eventually(() -> assertThat(inside.sql("select reason from player.parked"))
                .singleElement()
                .asString()
                .contains("schema version 2"));
        inside.sql("update player.parked set header_values[cardinality(header_values)] = '1'");
    }

    @Test
    @Order(9)
    void expiryRemovesAnIdleRunEverywhereAndKeepsTheRest() throws Exception {
        ScriptedRun idle = ScriptedRun.begin(url);
        String run = idle.run();
        for (String service : LocalStack.SERVICES) {
            await().atMost(Cli.TIMEOUT)
                    .until(() -> !inside.sql("select 1 from " + service + ".journal where run_id = '" + run + "'")
                            .isEmpty());
        }
        idle.request().get("/api/runs").then().statusCode(200);
        for (String service : LocalStack.SERVICES) {
            inside.sql(
                    "update " + service + ".journal set time = time - interval '31 days' where run_id = '" + run + "'");
        }

        assertThat(echoes("expire", "--idle-days", "32")).contains("Expired 0 runs");
        assertThat(echoes("expire", "--idle-days", "30")).contains("Expired 1 runs");

        for (String service : LocalStack.SERVICES) {
            assertThat(inside.sql("select seq from " + service + ".journal where run_id = '" + run + "'"))
                    .isEmpty();
        }
        assertThat(inside.onTopic(run)).isEmpty();
        assertThat(idle.request().get("/api/game/state").<String>path("code")).isEqualTo("no_run");
        backedUp.advance();
        echoes("verify", "--run", backedUp.run());
    }

    @Test
    @Order(10)
    @Drill
    void theRestoredGameIsWholeAndARollingRestartOfItFailsNoAction() throws Exception {
        up.close();
        assertThat(Unpacked.run(restored, "restore", backup.toString()).data()).containsPattern("Restored [1-9]");
        try (Up again = new Up(Unpacked.start(
                restored, TestStack.quick(TestStack.UNHURRIED), "up", "--port", "0", "--replicas", "2"))) {
            String restoredUrl = again.awaitUrl();
            Inside game = new Inside(restored);
            for (Map.Entry<String, Integer> run : answeredBeforeBackup.entrySet()) {
                String kept = "select count(*) from gateway.journal where run_id = '" + run.getKey() + "' and seq <= "
                        + run.getValue();
                eventually(() -> assertThat(game.sql(kept))
                        .containsExactly(run.getValue().toString()));
            }
            backedUp.at(restoredUrl).advance();

            List<Member> before = game.stack().services();
            try (Bots bots = new Bots(restoredUrl)) {
                Unpacked.run(restored, "restart").data();
                bots.awaitMorePlay();
            }

            assertThat(game.stack().services()).hasSize(10).doesNotContainAnyElementsOf(before);
            Unpacked.run(restored, "verify").data();
        }
    }
}
