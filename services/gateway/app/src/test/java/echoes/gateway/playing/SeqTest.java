package echoes.gateway.playing;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A request that names its seq takes effect once, however often it is sent. */
@QuarkusTest
class SeqTest {
    private static final String ACT = "/api/game/act";

    private final Player player = GATEWAY.playing("seq");

    private List<Response> together(List<Map<String, Object>> bodies) {
        try (ExecutorService tabs = Executors.newVirtualThreadPerTaskExecutor()) {
            return bodies.stream()
                    .map(body -> CompletableFuture.supplyAsync(() -> player.post(ACT, body), tabs))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        }
    }

    @Test
    void aRepeatGetsTheSameOutcomeAtOnceOrManyActionsLater() {
        Map<String, Object> wait = player.body("wait");
        String first = player.post(ACT, wait).asString();

        assertThat(player.post(ACT, wait).asString()).isEqualTo(first);
        player.act("wait");
        player.act("wait");
        assertThat(player.post(ACT, wait).asString()).isEqualTo(first);
        assertThat(Player.json(player.get("/api/game/state")).getDouble("week")).isEqualTo(1.5);
    }

    @Test
    void aCompassMoveIsRepeatedAgainstTheStateThatItAnswered() {
        Map<String, Object> move = Map.of("direction", player.state("exits[0].direction"), "seq", player.seq());
        String first = player.post("/api/game/move", move)
                .then()
                .statusCode(200)
                .extract()
                .asString();

        assertThat(player.post("/api/game/move", move).asString()).isEqualTo(first);
    }

    @Test
    void anotherActionForASeqThatHasPassedIsStale() {
        Map<String, Object> land = player.body("land");
        player.act("wait");

        assertProblem(player.post(ACT, land), 409, "stale_state", "seq");
        player.act("wait");
        assertProblem(player.post(ACT, land), 409, "stale_state", "seq");
    }

    @Test
    void ofTwoRacingActionsEverySendingOfOneSucceedsAndEverySendingOfTheOtherIsStale() {
        List<Response> answers = together(IntStream.range(0, 12)
                .mapToObj(i -> player.body(i % 2 == 0 ? "wait" : "land"))
                .toList());

        assertThat(answers).extracting(Response::statusCode).containsOnly(200, 409);
        IntStream.range(2, 12)
                .forEach(i -> assertThat(answers.get(i).asString())
                        .isEqualTo(answers.get(i % 2).asString()));
    }

    @Test
    void aRefusalGoesOnlyToItsOwnRequest() {
        Map<String, Object> attack = Map.of("type", "attack", "seq", player.seq());

        List<Response> answers = together(List.of(attack, attack, player.body("wait"), attack));

        assertThat(answers.get(2).statusCode()).isEqualTo(200);
        assertThat(List.of(answers.get(0), answers.get(1), answers.get(3)))
                .allMatch(answer -> Set.of(400, 409).contains(answer.statusCode()));
    }

    @Test
    void aNewGameWithARequestIdStartsOneRunHoweverOftenItIsSent() {
        Map<String, Object> game = Map.of("request_id", UUID.randomUUID().toString());
        Player guest = new Player(GATEWAY).start(game);
        Map<String, Object> first = guest.outcome().getMap("");
        guest.act("wait");

        assertThat(Player.json(guest.post("/api/game/new", game)).getMap("")).isEqualTo(first);
        assertThat(guest.get("/api/runs").jsonPath().getList("runs")).hasSize(1);
        assertThat(guest.post("/api/game/new", Map.of("request_id", game.get("request_id"), "seed", "other"))
                        .<String>path("code"))
                .isEqualTo("request_id_used");
        assertThat(new Player(GATEWAY).start(game).run()).isNotEqualTo(guest.run());
    }
}
