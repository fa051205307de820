package echoes.gateway.api;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.gateway.TestSettings;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RateLimitTest {
    @BeforeEach
    void limit() {
        TestSettings.override(Map.of("ECHOES_RATE_LIMIT_ENABLED", "true"));
    }

    @AfterEach
    void stopLimiting() {
        TestSettings.override(Map.of());
    }

    @Test
    void guessesAtANameAreLimitedWhateverAddressIsClaimedWhileAClassroomGetsIn() {
        List<Response> guesses = IntStream.range(0, 15)
                .mapToObj(i -> GATEWAY.request()
                        .header("X-Forwarded-For", "192.0.2." + i)
                        .body("{\"name\": \"Target\", \"password\": \"guess\"}")
                        .post("/api/auth/login"))
                .toList();

        assertProblem(guesses.getFirst(), 401, "wrong_credentials", "match");
        assertProblem(guesses.getLast(), 429, "rate_limited", "tries at that name");
        assertThat(guesses.getLast().header("Retry-After")).isNotNull();
        IntStream.range(0, 40)
                .forEach(_ -> GATEWAY.request().post("/api/auth/guest").then().statusCode(201));
    }

    @Test
    void oneBusyPlayerIsSlowedAndNoOther() {
        Player busy = new Player(GATEWAY);

        Response limited = Stream.generate(() -> busy.post("/api/game/new", Map.of("ship", "none")))
                .limit(2000)
                .filter(answer -> answer.statusCode() == 429)
                .findFirst()
                .orElseThrow();

        assertProblem(limited, 429, "rate_limited", "Too many");
        assertThat(limited.header("Retry-After")).isEqualTo("1");
        new Player(GATEWAY).start("calm");
    }
}
