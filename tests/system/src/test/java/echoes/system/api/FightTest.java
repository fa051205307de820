package echoes.system.api;

import static echoes.harness.Player.json;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Player;
import echoes.system.TestStack;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A fight through every real service, with the client's pictures and the journals' check. */
class FightTest {
    private final TestStack stack = TestStack.shared();
    private final Player other = new Player(stack);

    @Test
    void anAmbushIsAnnouncedAndTheFightIsFoughtToItsEnd() {
        Player player = stack.playing("ambush");

        JsonPath ambush = player.courtDanger();

        assertThat(ambush.getBoolean("encounter.triggered")).isTrue();
        assertThat(ambush.getString("encounter.enemy.name")).isEqualTo(player.state("combat.enemy.name"));
        assertThat(ambush.getString("encounter.message")).isEqualTo(player.state("combat.log[0].message"));
        assertThat(player.get(ambush.getString("encounter.enemy.image")).contentType())
                .startsWith("image/svg");
        assertThat(player.act("guard").getList("events.type")).containsExactly("PlayerGuarded", "EnemyActed");
        assertThat(json(player.get("/api/game/state")).getMap("combat")).isEqualTo(player.state("combat"));
        player.fightOn();
        assertThat(player.outcome().getList("events.type")).contains("CombatEnded");
    }

    @Test
    void aForkPlaysOnFromTheMiddleOfAFightAndIsNeverRanked() {
        Player owner = stack.playing("ambush");
        owner.courtDanger();
        int turn = owner.seq();
        Map<String, Object> fight = owner.state("combat");
        List<String> blows = owner.act("attack").getList("events.message");
        owner.act("abandon");
        owner.post("/api/runs/" + owner.run() + "/share", Map.of("shared", true));

        other.begin("/api/runs/" + owner.run() + "/fork", Map.of("at", turn));

        assertThat(other.run()).isNotEqualTo(owner.run());
        assertThat(other.<Map<String, Object>>state("combat")).isEqualTo(fight);
        assertThat(other.act("attack").getList("events.message")).isEqualTo(blows);
        other.fightOn();
        other.act("rest");
        other.fightOn();
        other.act("retire");
        assertThat(other.get("/api/runs").<List<String>>path("runs.origin")).containsExactly("fork");
        assertThat(other.get("/api/leaderboard?around_me=true&seed=ambush")
                        .<List<String>>path("standings.findAll { it.mine }.run_id"))
                .isEmpty();
        stack.cli("verify", "--run", other.run()).data();
    }
}
