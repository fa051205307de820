package echoes.gateway.streams;

import static echoes.gateway.TestGateway.GATEWAY;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Listener;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StreamTest {

    @Test
    void itOpensWithTheCurrentStateAndThenSendsEachOutcome() throws Exception {
        Player player = GATEWAY.playing("stream");
        try (Listener stream = new Listener(player, null)) {
            JsonPath opening = stream.next();
            assertThat(opening.getInt("state.seq")).isEqualTo(player.seq());
            assertThat(opening.getList("events")).isEmpty();

            for (String action : List.of("wait", "land", "embark")) {
                JsonPath answer =
                        player.post("/api/game/act", Map.of("type", action)).jsonPath();
                assertThat(stream.next().getMap("")).isEqualTo(answer.getMap(""));
            }
        }
    }

    @Test
    void aClientThatComesBackIsToldWhatItMissed() throws Exception {
        Player player = GATEWAY.playing("stream");
        player.act("wait");
        String lastSeen = player.run() + ":" + player.seq();
        player.act("land");
        player.act("embark");

        try (Listener stream = new Listener(player, lastSeen)) {
            JsonPath opening = stream.next();
            assertThat(opening.getInt("state.seq")).isEqualTo(player.seq());
            assertThat(opening.getList("events.type")).containsExactly("PlayerLanded", "PlayerEmbarked");
        }
    }

    @Test
    void itFollowsTheCurrentRunFromBeforeThereIsOne() throws Exception {
        Player player = new Player(GATEWAY);
        try (Listener stream = new Listener(player, null)) {
            String first = player.start("one").run();
            assertThat(stream.next().getString("state.run_id")).isEqualTo(first);

            String second = player.start("two").run();
            assertThat(stream.next().getString("state.run_id")).isEqualTo(second);

            player.post("/api/game/resume", Map.of("run_id", first));
            assertThat(stream.next().getString("state.run_id")).isEqualTo(first);
        }
    }
}
