package echoes.gateway.leaderboards;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Player.json;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Player;
import echoes.projections.BoardKeys;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RanksTest {
    private static final String BOARD = BoardKeys.ofSeed("ranks");

    @AfterEach
    void removeTheBoard() {
        GATEWAY.sql("""
                delete from run_summary where world = '%1$s'; delete from ranking where board = '%1$s';
                delete from score_count where board = '%1$s'""".formatted(BOARD));
    }

    @Test
    void aRankIsOneMoreThanTheRunsWithMorePointsWhereverPagesAndTiesFall() {
        GATEWAY.sql("""
                insert into run_summary (id, player, started_at, ended_at, ending, score, relics, hours, ship, world)
                select gen_random_uuid(), gen_random_uuid(), now(), now(), 'WON', floor(sqrt(n * 2)), 0, 0, 'sloop', '%1$s'
                from generate_series(1, 70) n;
                insert into ranking select id, world, player, -score, ended_at from run_summary where world = '%1$s';
                insert into score_count select board, deficit, count(*) from ranking where board = '%1$s' group by 1, 2""".formatted(BOARD));
        Player reader = new Player(GATEWAY);
        List<Integer> scores = new ArrayList<>();
        List<Integer> ranks = new ArrayList<>();

        for (String after = ""; scores.size() < 70; ) {
            JsonPath page = json(reader.get("/api/leaderboard?seed=ranks" + after));
            assertThat(page.getInt("runs")).isEqualTo(70);
            assertThat(scores.addAll(page.getList("standings.score"))).isTrue();
            ranks.addAll(page.getList("standings.rank"));
            after = "&after=" + page.getString("standings[-1].run_id");
        }

        assertThat(scores.reversed()).hasSize(70).isSorted();
        assertThat(ranks)
                .isEqualTo(
                        scores.stream().map(score -> scores.indexOf(score) + 1).toList());
    }
}
