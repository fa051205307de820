package echoes.gateway.runs;

import static echoes.gateway.TestGateway.GATEWAY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Json;
import echoes.contracts.event.Ending;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.unit.Hours;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.harness.Listener;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rolling upgrade, as the gateway that has yet to be replaced sees it. */
@QuarkusTest
class NewerEventsTest {
    @Inject
    RunHistory history;

    @Inject
    KafkaLog log;

    @Inject
    PostgresJournal journal;

    private EventEnvelope next(Player player, String type, int version, String command, boolean linked) {
        EventEnvelope last = history.eventsOf(RunId.parse(player.run())).getLast();
        return new EventEnvelope(
                last.run(),
                last.seq() + 1,
                "player",
                type,
                version,
                1,
                last.time(),
                last.seq(),
                NextWriter.INPUT,
                command,
                List.of(),
                linked ? last.linksAfter() : last.previous(),
                "",
                "{}".getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({"NetsMended, 1, wait", "VolcanoErupted, 2, wait", "VolcanoErupted, 1, mend_nets"})
    void aRunWithSomethingUnknownIs503AndNoOtherRunIs(String type, int version, String command) {
        Player player = GATEWAY.playing("newer");

        log.publish(List.of(next(player, type, version, "{\"type\":\"" + command + "\"}", true)));

        expect503(player.get("/api/game/state"));
        // The list waits for the projector, so from here on the event is parked or stored.
        player.get("/api/runs").then().statusCode(200);
        for (String path : List.of("/api/game/state", "/api/game/map", "/api/runs/" + player.run() + "/outcome")) {
            expect503(player.get(path));
        }
        expect503(player.post("/api/game/act", player.body("wait")));
        GATEWAY.playing("untouched").act("wait");
    }

    @Test
    void aStreamOfSuchARunEndsSoThatItsClientCanReachANewerGateway() throws Exception {
        Player player = GATEWAY.playing("watched");
        try (Listener stream = new Listener(player, null)) {
            stream.next();

            log.publish(List.of(next(player, "NetsMended", 1, null, true)));

            stream.awaitEnd();
        }
    }

    @Test
    void anUnknownEventThatDoesNotLinkToTheRunIsGarbageAndStopsNothing() {
        Player player = GATEWAY.playing("garbage");

        log.publish(List.of(next(player, "NetsMended", 1, null, false)));

        player.get("/api/game/state").then().statusCode(200);
        player.act("wait");
        assertThat(player.<Double>state("week")).isEqualTo(0.5);
    }

    @Test
    void theEndOfARunThatANewerGatewayStoredIsLeftForItToProject() {
        Player player = GATEWAY.playing("half stored");
        EventEnvelope newer = next(player, "NetsMended", 1, null, true);
        player.get("/api/runs").then().statusCode(200);
        journal.storeCopies(List.of(newer));

        log.publish(List.of(new EventEnvelope(
                newer.run(),
                newer.seq() + 1,
                "player",
                "RunEnded",
                1,
                1,
                newer.time(),
                newer.seq(),
                NextWriter.NOBODY,
                null,
                List.of(),
                newer.linksAfter(),
                "",
                Json.write(new RunEnded(Ending.ESCAPED, Hours.ZERO, 10)))));

        assertThat(player.get("/api/runs").<String>path("runs[0].ending")).isNull();
        assertThat(GATEWAY.sql("select reason from parked where run_id = '" + player.run() + "'"))
                .get()
                .asString()
                .contains("NetsMended");
    }

    private static void expect503(Response answer) {
        assertThat(answer.statusCode()).as(answer.asString()).isEqualTo(503);
        assertThat(answer.header("Retry-After")).isEqualTo("1");
    }
}
