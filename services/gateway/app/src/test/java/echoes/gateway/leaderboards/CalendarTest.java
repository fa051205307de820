package echoes.gateway.leaderboards;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.gateway.TestClock;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The last hour of a year's last week, and the hour after it. */
@QuarkusTest
class CalendarTest {
    private static final Map<String, Object> DAILY = Map.of("daily", true);
    private static final Instant SUNDAY = Instant.parse("2021-01-03T23:00:00Z");
    private static final Instant MONDAY = Instant.parse("2021-01-04T00:00:00Z");

    @BeforeEach
    void goBack() {
        TestClock.moveTo(SUNDAY);
    }

    @AfterEach
    void comeBack() {
        TestClock.moveTo(Instant.now());
    }

    @Test
    void theDailyVoyageOpensAndBeginsAgainAtMidnight() {
        Player prompt = named("Before Midnight").start(DAILY);
        Player late = named("After Midnight").start(DAILY);
        prompt.act("retire");
        String run = "/api/runs/" + prompt.run();
        assertThat(linesOf(prompt, "day=2021-01-03")).containsExactly(prompt.run());
        assertThat(prompt.get(run).<String>path("seed")).isNull();
        assertProblem(late.get(run), 403, "daily_secret", "UTC");
        assertProblem(prompt.post("/api/game/new", DAILY), 409, "already_tried", prompt.run());

        TestClock.moveTo(MONDAY);
        late.act("retire");

        String seed = late.get("/api/voyages").path("yesterdays_seed");
        assertThat(late.get(run).<String>path("seed")).isNotNull().isEqualTo(seed);
        assertThat(linesOf(late, "seed=" + seed)).containsExactly(late.run());
        assertThat(List.of("", "day=2021-01-03", "day=2021-01-04"))
                .allSatisfy(board -> assertThat(linesOf(late, board)).isEmpty());
        late.begin(run + "/fork", Map.of("at", 1));
        prompt.start(DAILY);
        assertThat(prompt.get("/api/runs/" + prompt.run()).jsonPath().getMap(""))
                .containsEntry("daily", "2021-01-04")
                .containsEntry("seed", null);
        assertThat(prompt.get("/api/game/map").<Object>path("places"))
                .isNotEqualTo(late.get("/api/game/map").path("places"));
    }

    @Test
    void theWeeklySeedChangesOnMonday() {
        Player player = new Player(GATEWAY);

        assertThat(player.get("/api/voyages").jsonPath().getMap(""))
                .containsEntry("weekly_seed", "week-2020-53")
                .containsEntry("week_ends_at", "2021-01-04T00:00:00Z")
                .containsEntry("day_ends_at", "2021-01-04T00:00:00Z");
        TestClock.moveTo(MONDAY);
        assertThat(player.get("/api/voyages").jsonPath().getMap(""))
                .containsEntry("weekly_seed", "week-2021-1")
                .containsEntry("week_ends_at", "2021-01-11T00:00:00Z");
    }

    private Player named(String name) {
        Player player = new Player(GATEWAY);
        player.register(name);
        return player;
    }

    private static List<String> linesOf(Player player, String query) {
        return player.get("/api/leaderboard?around_me=true&" + query).path("standings.findAll { it.mine }.run_id");
    }
}
