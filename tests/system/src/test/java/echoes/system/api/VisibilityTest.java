package echoes.system.api;

import static echoes.harness.Player.json;
import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Listener;
import echoes.harness.Player;
import echoes.system.TestStack;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What an owner is told of their runs, and taking one off the boards. */
class VisibilityTest {
    private final TestStack stack = TestStack.shared();
    private final Player other = new Player(stack);

    private static void assertVisibility(Response answer, boolean shared, boolean ranked) {
        assertThat(json(answer).getMap("")).containsEntry("shared", shared).containsEntry("ranked", ranked);
    }

    @Test
    void aWithdrawnRunLeavesTheBoardsItsGhostAndItsSpectatorsForGood() throws Exception {
        Player owner = stack.playing("withdrawn");
        owner.register("Modest");
        String run = "/api/runs/" + owner.run();
        String haven = owner.state("location.id");
        assertProblem(owner.post(run + "/withdraw", ""), 409, "not_finished", "finished");
        assertThat(owner.<String>state("actions.find { it.body.type == 'retire' }.warning"))
                .contains("anyone can replay");
        owner.gatherInTheHaven();
        owner.act("return_to_harbour");
        owner.fightOn();
        owner.act("embark");
        owner.move(owner.state("exits.min { it.danger_level }.to"));
        owner.fightOn();
        owner.move(haven);
        owner.act("retire");
        other.start("withdrawn").act("retire");
        assertVisibility(other.get("/api/runs/" + other.run() + "/visibility"), false, true);
        assertVisibility(owner.post(run + "/share", Map.of("shared", false)), false, true);
        assertThat(board().getList("standings.run_id")).containsExactly(owner.run(), other.run());
        assertThat(ghostNames()).containsExactly("Modest");
        assertProblem(other.post(run + "/withdraw", ""), 404, "no_such_run", owner.run());

        try (Listener spectator = new Listener(other, run + "/stream", null)) {
            spectator.next();
            assertVisibility(owner.post(run + "/withdraw", ""), false, false);
            spectator.awaitEnd();
        }
        assertVisibility(owner.post(run + "/withdraw", ""), false, false);
        assertOffTheBoards(run);
        assertVisibility(owner.post(run + "/share", Map.of("shared", true)), true, false);
        other.get(run).then().statusCode(200);

        owner.post("/api/account/delete", Map.of("password", Player.PASSWORD))
                .then()
                .statusCode(204);
        stack.cli("rebuild").data();
        assertOffTheBoards(run);
        assertThat(stack.cli("verify", "--run", owner.run()).data()).contains("0 damaged");
    }

    @Test
    void theListTellsEachRunsSeedWeekPlaceAndWhoCanSeeIt() {
        Player player = new Player(stack).start(Map.of());
        String haven = player.state("location.name");
        player.act("retire");
        player.start("listed").move(player.state("exits.min { it.danger_level }.to"));
        player.post("/api/runs/" + player.run() + "/share", Map.of("shared", true));

        JsonPath list = json(player.get("/api/runs"));

        assertThat(list.getList("runs.chosen_seed")).containsExactly("listed", null);
        assertThat(list.getList("runs.week")).containsExactly(player.state("week"), 0.0);
        assertThat(list.getList("runs.place")).containsExactly(player.state("location.name"), haven);
        assertThat(list.getList("runs.shared")).containsExactly(true, false);
        assertThat(list.getList("runs.ranked")).containsExactly(false, true);
    }

    private void assertOffTheBoards(String run) {
        JsonPath board = board();
        assertThat(board.getList("standings.run_id")).containsExactly(other.run());
        assertThat(board.getList("standings.rank")).containsExactly(1);
        assertThat(board.getInt("runs")).isEqualTo(1);
        assertThat(ghostNames()).containsExactly((String) null);
        other.get(run).then().statusCode(404);
    }

    private JsonPath board() {
        return json(other.get("/api/leaderboard?seed=withdrawn"));
    }

    private List<String> ghostNames() {
        return other.get("/api/game/ghosts").path("ghosts.name");
    }
}
