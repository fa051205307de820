package echoes.gateway.accounts;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.admin.Secrets;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TokenLifeTest {

    private static String of(Player player) {
        return " where token_hash = '" + Secrets.hash(player.token()) + "'";
    }

    private Player awayFor(int days) throws Exception {
        Player player = new Player(GATEWAY);
        GATEWAY.sql("update sign_in set created_at = '2020-01-01', used_at = now() - interval '" + days + " days'"
                + of(player));
        return player;
    }

    @Test
    void aTokenLapsesAfter400DaysWithoutUse() throws Exception {
        assertProblem(awayFor(401).get("/api/runs"), 401, "invalid_token", "");
    }

    @Test
    void aTokenThatWasJustUsedIsNotReadAgain() {
        Player player = GATEWAY.playing("cached");

        GATEWAY.sql("delete from sign_in" + of(player));

        assertThat(player.act("wait").getString("state.run_id")).isEqualTo(player.run());
    }

    @Test
    void aVisitRenewsTheTokenAndItsCookie() throws Exception {
        Player player = awayFor(399);

        long cookieLife = GATEWAY.request()
                .cookie("echoes_token", player.token())
                .get("/api/auth/session")
                .detailedCookie("echoes_token")
                .getMaxAge();

        assertThat(cookieLife).isEqualTo(Duration.ofDays(400).toSeconds());
        assertThat(GATEWAY.sql("select used_at > now() - interval '1 hour' from sign_in" + of(player)))
                .contains("t");
    }
}
