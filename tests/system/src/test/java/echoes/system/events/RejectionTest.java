package echoes.system.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.Topics;
import echoes.harness.Player;
import echoes.system.Cli;
import echoes.system.TestStack;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;

/** PostgreSQL or Kafka is up, and refuses certain data for good. */
class RejectionTest {
    private final TestStack stack = TestStack.shared();

    /** Until it is closed. What was parked is then sent again, as an operator would. */
    private AutoCloseable forbid(String service, String table, String condition) throws Exception {
        stack.sql(
                service,
                "alter table " + table + " add constraint forbidden check (not (" + condition + ")) not valid");
        return () -> {
            stack.sql(service, "alter table " + table + " drop constraint forbidden");
            stack.sql(service, "update parked set resend = true where reason like '%forbidden%'");
            await().atMost(Cli.TIMEOUT)
                    .until(() -> stack.sql(service, "select id from parked where reason like '%forbidden%'")
                            .isEmpty());
        };
    }

    private void awaitParked(String service, String run) {
        await().atMost(Cli.TIMEOUT)
                .untilAsserted(() -> assertThat(
                                stack.sql(
                                        service,
                                        "select string_agg(distinct run_id::text, ',') from parked where reason like 'PostgreSQL rejected%forbidden%'"))
                        .contains(run));
    }

    private static List<String> endings(Player player) {
        return player.get("/api/runs").then().statusCode(200).extract().path("runs.ending");
    }

    @Test
    void aRunThatTheJournalRejectsIsParkedAlone() throws Exception {
        Player unlucky = TestStack.shared().playing("rejected");
        Map<String, Object> wait = unlucky.body("wait");

        try (AutoCloseable _ = forbid("player", "journal", "run_id = '" + unlucky.run() + "'")) {
            Thread.startVirtualThread(() -> unlucky.post("/api/game/act", wait));
            awaitParked("player", unlucky.run());
            TestStack.shared().playing("bystander").act("wait");
        }

        unlucky.play("/api/game/act", wait);
        assertThat(unlucky.<Double>state("week")).isEqualTo(0.5);
    }

    @Test
    void aRunThatTheProjectionsRejectSpoilsNoOtherListAndNoRebuild() throws Exception {
        Player unlucky = TestStack.shared().playing("unlisted");
        Player bystander = TestStack.shared().playing("listed");
        assertThat(endings(unlucky)).hasSize(1);

        try (AutoCloseable _ = forbid("gateway", "run_summary", "id = '" + unlucky.run() + "'")) {
            unlucky.act("abandon");
            bystander.act("abandon");

            assertThat(endings(bystander)).containsExactly("abandoned");
            awaitParked("gateway", unlucky.run());
            Cli.Result rebuild = stack.cli("rebuild");
            assertThat(rebuild.status()).isEqualTo(1);
            assertThat(rebuild.err()).contains("rejected the lines of " + unlucky.run() + ";");
            assertThat(endings(bystander)).containsExactly("abandoned");
        }

        assertThat(endings(unlucky)).containsExactly("abandoned");
    }

    @Test
    void aRunThatNeverOpensIsNotListedAndStopsBeingCurrent() throws Exception {
        Player player = new Player(stack);

        try (AutoCloseable _ = forbid("mapgen", "journal", "position('\"unopened\"' in body) > 0")) {
            String run = player.post("/api/game/new", Map.of("seed", "unopened"))
                    .then()
                    .statusCode(202)
                    .extract()
                    .path("run_id");
            assertThat(player.get("/api/game/state").<String>path("code")).isEqualTo("run_starting");
            stack.sql(
                    "gateway",
                    "update account set current_since = now() - interval '21 s' where current_run = '" + run + "'");

            assertThat(player.get("/api/game/state").<String>path("code")).isEqualTo("no_run");
            assertThat(player.get("/api/auth/session").<String>path("current_run"))
                    .isNull();
            assertThat(endings(player)).isEmpty();
            player.start("the next").act("wait");
        }

        await().atMost(Cli.TIMEOUT).until(() -> endings(player).size() == 2);
        assertThat(player.get("/api/game/state").<String>path("run_id")).isEqualTo(player.run());
    }

    @Test
    void aCommandThatKafkaRejectsIsLoggedAndCountedByItsCause() throws Exception {
        Player player = TestStack.shared().playing("too large");
        Response refused;

        try (Admin admin = Cluster.at(stack.kafka()).admin()) {
            limitCommands(admin, AlterConfigOp.OpType.SET);
            try {
                // The broker takes a moment to hear of it, and till then the rules refuse this.
                refused = await().atMost(Cli.TIMEOUT)
                        .until(
                                () -> player.post("/api/game/act", Map.of("type", "rest")),
                                answer -> answer.statusCode() != 400);
            } finally {
                limitCommands(admin, AlterConfigOp.OpType.DELETE);
                await().atMost(Cli.TIMEOUT)
                        .until(() -> player.post("/api/game/act", Map.of("type", "rest"))
                                        .statusCode()
                                == 400);
            }
        }

        assertThat(refused.statusCode()).isEqualTo(503);
        assertThat(stack.log("gateway")).containsPattern("Kafka did not take the command .*RecordTooLargeException");
        assertThat(stack.request().get("/q/metrics").asString())
                .contains("echoes_kafka_send_failures_total{error=\"RecordTooLargeException\"");
    }

    private static void limitCommands(Admin admin, AlterConfigOp.OpType change) throws Exception {
        admin.incrementalAlterConfigs(Map.of(
                        new ConfigResource(ConfigResource.Type.TOPIC, Topics.COMMANDS),
                        List.of(new AlterConfigOp(new ConfigEntry("max.message.bytes", "100"), change))))
                .all()
                .get();
    }
}
