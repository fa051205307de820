package echoes.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.system.Cli;
import echoes.system.Drill;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The short form of {@code ./echoes chaos}. */
class ChaosTest {
    private static final String FAULTS =
            "racing_tabs,lose_commit_answer,garbage,throwing_rule,kill_player,freeze_replica,kill_postgres,kill_kafka"
                    + ",silent_connections,postgres_disk_full,reconnect_mid_fight,kill_gateway,overload";

    @Test
    @Drill
    void nothingIsLostOrDoubledAndNoRunIsStuck() {
        Cli chaos = Cli.start(
                List.of(Cli.CHECKOUT.resolve("echoes").toString()),
                Map.of(),
                "chaos",
                "--only",
                FAULTS,
                "--players",
                "6",
                "--seed",
                "short",
                "--keep",
                "kept",
                "--json");
        await().atMost(Cli.TIMEOUT.multipliedBy(2)).until(() -> !chaos.process().isAlive());
        JsonPath findings = JsonPath.from(chaos.finish().data());

        assertThat(findings.getMap(""))
                .containsEntry("lost", 0)
                .containsEntry("doubled", 0)
                .containsEntry("stuck", 0);
        assertThat(findings.getMap("longest_waits")).containsOnlyKeys(List.of(FAULTS.split(",", -1)));
        assertThat(findings.getInt("events_verified")).isGreaterThan(findings.getInt("acknowledged"));
    }
}
