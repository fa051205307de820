package echoes.gateway.leaderboards;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Player.json;
import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Listener;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Boards, sharing, forks, ghosts and the daily voyage. */
@QuarkusTest
class TogetherTest {
    private final Player other = new Player(GATEWAY);

    private static List<String> board(Player caller, String query) {
        return caller.get("/api/leaderboard?around_me=true&" + query).path("standings.findAll { it.mine }.run_id");
    }

    private static Player named(String name) {
        Player player = new Player(GATEWAY);
        player.register(name);
        return player;
    }

    @Test
    void aChosenSeedRanksOnlyOnItsOwnBoardAndBotsNever() {
        Player chooser = GATEWAY.playing("own board");
        chooser.act("retire");
        Player lucky = new Player(GATEWAY).start(Map.of());
        lucky.act("retire");
        Player bot = new Player(GATEWAY).start(Map.of("origin", "bot"));
        bot.act("retire");

        assertThat(board(chooser, "seed=own board")).containsExactly(chooser.run());
        assertThat(board(chooser, "")).isEmpty();
        assertThat(board(lucky, "")).containsExactly(lucky.run());
        assertThat(board(bot, "")).isEmpty();
        Player sprawler = new Player(GATEWAY).start(Map.of("town_preset", "v1-big"));
        sprawler.act("retire");
        assertThat(board(sprawler, "")).isEmpty();
        other.get("/api/runs/" + lucky.run()).then().statusCode(200);
        assertProblem(other.get("/api/runs/" + bot.run()), 404, "no_such_run", bot.run());
    }

    @Test
    void aBoardIsPagedByScoreAndEqualScoresShareARank() {
        Player idler = new Player(GATEWAY);
        for (int run = 0; run < 22; run++) {
            idler.start("paged").act("retire");
        }
        Player digger = GATEWAY.playing("paged");
        digger.gatherInTheHaven();
        digger.act("retire");
        assertThat(board(digger, "seed=paged")).containsExactly(digger.run());

        JsonPath first = json(other.get("/api/leaderboard?seed=paged"));
        JsonPath second =
                json(other.get("/api/leaderboard?seed=paged&after=" + first.getString("standings[-1].run_id")));

        assertThat(first.getInt("runs")).isEqualTo(23);
        assertThat(first.getList("standings.rank")).hasSize(20).startsWith(1, 2, 2);
        assertThat(first.getString("standings[0].run_id")).isEqualTo(digger.run());
        assertThat(second.getList("standings.rank")).containsExactly(2, 2, 2);
        assertThat(second.getList("standings.run_id")).doesNotContainAnyElementsOf(first.getList("standings.run_id"));
        assertThat(json(digger.get("/api/statistics")).getMap(""))
                .containsEntry("escapes", 1)
                .containsEntry("best_score", digger.state("result.score"))
                .containsEntry("distance_walked", digger.state("statistics.distance_walked"));
    }

    @Test
    void aSharedRunCanBeWatchedUntilItIsUnsharedAndKeepsItsSeed() throws Exception {
        Player owner = new Player(GATEWAY).start(Map.of());
        String run = "/api/runs/" + owner.run();
        owner.post(run + "/share", Map.of("shared", true)).then().statusCode(200);

        try (Listener spectator = new Listener(other, run + "/stream", null)) {
            assertThat(spectator.next().getInt("state.seq")).isEqualTo(owner.seq());
            owner.act("land");
            assertThat(spectator.next().getInt("state.seq")).isEqualTo(owner.seq());
            assertThat(other.get(run).<String>path("seed")).isNull();
            assertThat(other.get(run + "/map?at=5").<String>path("kind")).isEqualTo("sea");
            assertProblem(other.post("/api/game/act", owner.body("rest")), 404, "no_such_run", owner.run());
            assertProblem(other.post(run + "/fork", Map.of("at", 5)), 409, "not_finished", "finished");

            owner.post(run + "/share", Map.of("shared", false)).then().statusCode(200);
            spectator.awaitEnd();
        }
        assertProblem(other.get(run + "/state"), 404, "no_such_run", owner.run());
    }

    @Test
    void aForkThatIsSentAgainIsTheSameRun() {
        Player player = GATEWAY.playing("twice");
        player.act("wait");
        int turn = player.seq();
        player.act("abandon");
        String path = "/api/runs/" + player.run() + "/fork";
        UUID id = UUID.randomUUID();
        Map<String, Object> request = Map.of("at", turn, "request_id", id);

        String fork = player.begin(path, request).run();
        player.act("wait");

        assertThat(player.begin(path, request)).returns(fork, Player::run).returns(turn, Player::seq);
        assertProblem(player.post(path, Map.of("at", 1, "request_id", id)), 409, "request_id_used", fork);
        assertThat(player.get("/api/runs").<List<String>>path("runs.origin")).containsExactly("fork", "human");
        assertThat(player.start(Map.of("request_id", id)).run()).isNotEqualTo(fork);
    }

    @Test
    void aGhostKeepsToTheWeekAndAPrivateRunsHasNoName() {
        Player lost = named("Drifter").start("haunted");
        String haven = lost.state("location.id");
        String far = lost.getLost();

        JsonPath atTheStart = json(other.start("haunted").get("/api/game/ghosts"));
        IntStream.range(0, 8).forEach(_ -> other.act("wait"));

        assertThat(atTheStart.getMap("ghosts[0]"))
                .containsEntry("zone", haven)
                .containsEntry("fell_at", far)
                .containsEntry("name", null)
                .containsEntry("run_id", null);
        assertThat(other.get("/api/game/ghosts").<List<String>>path("ghosts.zone"))
                .containsExactly(far);
    }

    @Test
    void theDailyVoyageIsOneSecretTryForEachName() {
        Map<String, Object> daily = Map.of("daily", true);
        assertProblem(other.post("/api/game/new", daily), 403, "name_required", "named");
        Player early = named("Early Bird");
        assertProblem(early.post("/api/game/new", Map.of("daily", true, "ship", "raft")), 400, "unknown_ship", "raft");
        early.start(daily);
        Object chart = early.get("/api/game/map").path("places");
        named("Daily Drifter").start(daily).getLost();
        early.act("retire");
        String run = "/api/runs/" + early.run();
        early.post(run + "/share", Map.of("shared", true));
        String today = early.get("/api/voyages").path("day");

        Player late = named("Late Riser").start(daily);

        assertThat(late.get("/api/game/map").<Object>path("places")).isEqualTo(chart);
        assertThat(board(early, "day=" + today)).containsExactly(early.run());
        assertThat(Stream.of(early.get(run), early.get("/api/game/state")))
                .allMatch(answer -> answer.path("seed") == null);
        assertProblem(early.post("/api/game/new", daily), 409, "already_tried", early.run());
        assertThat(late.get("/api/game/ghosts").<List<?>>path("ghosts")).isEmpty();
        Stream.of("", "/state", "/map", "/outcome", "/stream")
                .forEach(part -> assertProblem(late.get(run + part), 403, "daily_secret", "UTC"));
        Stream.of(early, late)
                .forEach(player ->
                        assertProblem(player.post(run + "/fork", Map.of("at", 5)), 403, "daily_secret", "UTC"));
    }
}
