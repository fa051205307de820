package echoes.system.api;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.harness.Player;
import echoes.system.TestStack;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What crosses the wire, and what need not cross it twice. RestAssured accepts gzip, as a browser does. */
class TransferTest {
    private final TestStack stack = TestStack.shared();

    @Test
    void answersAreCompressed() {
        Player player = stack.playing("squeezed");
        String run = "/api/runs/" + player.run();

        assertThat(player.post("/api/game/act", Map.of("type", "land")).header("Content-Encoding"))
                .isEqualTo("gzip");
        assertThat(List.of(
                        "/api/game/map",
                        "/api/game/state",
                        "/api/game/options",
                        "/api/runs",
                        "/api/leaderboard",
                        "/api/account/export",
                        run,
                        run + "/log",
                        run + "/map"))
                .allSatisfy(path -> assertThat(player.get(path).header("Content-Encoding"))
                        .as(path)
                        .isEqualTo("gzip"));
    }

    @Test
    void onlyHashedAssetsThatExistAreKept() {
        Response page = stack.request().get("/");
        String script = page.asString().replaceFirst("(?s).*\"(/assets/[^\"]+\\.js)\".*", "$1");

        assertThat(stack.request().get(script).headers().getValues("Cache-Control"))
                .containsExactly("public, max-age=31536000, immutable");
        assertThat(stack.request().get("/assets/index-next.js").header("Cache-Control"))
                .isEqualTo("no-store");
        assertThat(page.header("Cache-Control")).contains("max-age=0");
    }
}
