package echoes.system.api;

import static echoes.harness.Problems.assertProblem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.harness.Listener;
import echoes.harness.Player;
import echoes.system.Cli;
import echoes.system.TestStack;
import io.restassured.response.Response;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** What only a second replica can show. One gateway is in the last hour of a day, and one just past it. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SeveralGatewaysTest {

    private static Player underWay;
    private static ExtraGateway sunday;
    private static ExtraGateway monday;

    private final TestStack stack = TestStack.shared();

    @BeforeAll
    static void start() throws IOException {
        underWay = TestStack.shared().playing("under way");
        sunday = ExtraGateway.startingAt("2021-01-03T23:00:00Z");
        monday = ExtraGateway.startingAt("2021-01-04T00:00:00Z");
        sunday.awaitReady();
        monday.awaitReady();
        TestStack.shared().awaitHealthy();
    }

    @AfterAll
    static void stop() {
        sunday.close();
        monday.close();
        TestStack.shared().awaitHealthy();
    }

    @Test
    void aNewGatewayLoadsTheRunsInPlayAndKeepsThemUpToDate() {
        assertThat(monday.process().out()).contains("runs before joining").doesNotContain("Starting cold");

        underWay.act("retire");

        assertThat(underWay.at(monday).get("/api/game/state").<String>path("phase"))
                .isEqualTo(underWay.get("/api/game/state").<String>path("phase"))
                .isEqualToIgnoringCase("ended");
    }

    @Test
    void signingOutOnOneGatewayEndsTheTokenAndItsStreamOnAnother() throws Exception {
        Player player = stack.playing("two doors");
        Player elsewhere = player.at(monday);

        try (Listener stream = new Listener(elsewhere, null)) {
            stream.next();
            player.post("/api/auth/logout", "").then().statusCode(204);
            stream.awaitEndByNotice();
        }

        assertProblem(elsewhere.get("/api/game/state"), 401, "invalid_token", "");
    }

    @Test
    void unsharingOnOneGatewayCutsOffThatRunsSpectatorsOnAnother() throws Exception {
        Player owner = stack.playing("unshared");
        Player spectator = stack.playing("a run of their own").at(monday);
        String run = "/api/runs/" + owner.run();
        owner.post(run + "/share", Map.of("shared", true)).then().statusCode(200);

        try (Listener watching = new Listener(spectator, run + "/stream", null);
                Listener own = new Listener(spectator, null)) {
            watching.next();
            own.next();
            owner.post(run + "/share", Map.of("shared", false)).then().statusCode(200);
            watching.awaitEndByNotice();

            spectator.act("wait");
            assertThat(own.next().getInt("state.seq")).isEqualTo(spectator.seq());
        }

        assertProblem(spectator.get(run + "/stream"), 404, "no_such_run", owner.run());
    }

    @Test
    void theCookieIsSecureByThePublicUrlAlone() {
        assertThat(given().post(monday.url() + "/api/auth/guest")
                        .detailedCookie("echoes_token")
                        .isSecured())
                .isTrue();
    }

    @Test
    void forksAndPlayStopAtTheDaysAllowanceButARunCanStillBeEnded() throws Exception {
        Player player = new Player(stack).at(sunday).start(Map.of("seed", "allowance", "town_preset", "v1-big"));
        player.act("land");
        Map<String, Object> at = Map.of("at", player.seq());
        player.act("abandon");
        String fork = "/api/runs/" + player.run() + "/fork";

        Response refused = player.post(fork, at);
        int forks = 0;
        for (; refused.statusCode() == 201; refused = player.post(fork, at)) {
            forks++;
        }
        assertProblem(refused, 429, "allowance_used", "midnight UTC");
        assertThat(forks).as("a town counts by its size").isBetween(3, 8);
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 3600);

        while (player.post("/api/game/act", Map.of("type", "wait")).statusCode() == 400) {
            // A command that the rules refuse is kept in Kafka too.
        }
        assertProblem(player.post("/api/game/new", Map.of()), 429, "allowance_used", "You have");
        player.act("abandon");
        await().atMost(Cli.TIMEOUT)
                .until(() -> stack.sql("gateway", "select max(used) from allowance where day = '2021-01-03'")
                        .map(used -> Long.parseLong(used) > ExtraGateway.ACCOUNT_ALLOWANCE)
                        .orElse(false));
        player.at(monday).start("a new day");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aForkWhoseGatewayDiesIsFinishedByAnother() throws Exception {
        Player player = stack.playing("orphan");
        player.act("land");
        int turn = player.seq();
        player.act("abandon");
        String path = "/api/runs/" + player.run() + "/fork";
        Map<String, Object> request = Map.of("at", turn, "request_id", UUID.randomUUID());

        String fork;
        try (AutoCloseable _ = stack.lockJournal("world")) {
            var _ = CompletableFuture.runAsync(() -> player.at(sunday).post(path, request));
            fork = await().atMost(Cli.TIMEOUT)
                    .until(
                            () -> stack.sql("gateway", "select run from pending_fork")
                                    .orElse(""),
                            run -> !run.isEmpty());
            await().atMost(Cli.TIMEOUT)
                    .until(() -> stack.sql("player", "select seq from journal where run_id = '" + fork + "'")
                            .isPresent());
            sunday.process().process().destroyForcibly().waitFor();
            assertProblem(player.post(path, request), 503, "unavailable", "still being made");
        }
        stack.sql("gateway", "update pending_fork set retry_at = now()");

        await().atMost(Cli.TIMEOUT)
                .until(() ->
                        stack.sql("gateway", "select run from pending_fork").isEmpty());
        assertThat(player.begin(path, request).run()).isEqualTo(fork);
        player.act("rest");
        stack.awaitHealthy();
        assertThat(player.get("/api/runs").<List<String>>path("runs.origin"))
                .containsExactlyInAnyOrder("fork", "human");
        stack.cli("verify", "--run", fork).data();
    }
}
