package echoes.system.api;

import static echoes.harness.Problems.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.oauth2.sdk.util.URLUtils;
import echoes.harness.Player;
import echoes.system.Cli;
import echoes.system.TestStack;
import io.restassured.response.Response;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A stack with the limits on. The cooldown is long, so that no test races it. */
class ApiSettingsTest {
    private static TestStack stack;
    private static Path gamedata;
    private static MockProvider provider;

    @BeforeAll
    static void start() throws Exception {
        provider = new MockProvider();
        gamedata = Cli.scratch("gamedata");
        try (Stream<Path> files = Files.list(Cli.CHECKOUT.resolve("gamedata"))) {
            for (Path file : files.toList()) {
                Files.copy(file, gamedata.resolve(file.getFileName()));
            }
        }
        stack = TestStack.with(Map.of(
                "ECHOES_MOVEMENT_COOLDOWN",
                "10m",
                "ECHOES_ENEMY_TURN_DELAY",
                "750ms",
                "ECHOES_WIND_CHANGE_INTERVAL_WEEKS",
                "1",
                "ECHOES_GAMEDATA",
                gamedata.toString(),
                "ECHOES_OIDC_ISSUER",
                provider.issuer(),
                "ECHOES_OIDC_CLIENT_ID",
                "echoes",
                "ECHOES_OIDC_CLIENT_SECRET",
                "shared with the mock",
                "ECHOES_DEBUG",
                "true"));
    }

    @AfterAll
    static void stop() {
        stack.close();
        provider.close();
    }

    @Test
    void aMoveInsideTheCooldownIsRefusedAndChangesNothing() {
        Player player = new Player(stack).start("cooldown");
        player.act("land");
        String harbour = player.state("location.id");
        player.move(player.state("exits.min { it.danger_level }.to"));
        assertThat(player.<Integer>state("movement_cooldown")).isEqualTo(600);

        Response refused = player.post("/api/game/move", Map.of("to", harbour));

        assertProblem(refused, 400, "movement_cooldown", "before moving");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 600);
        assertThat(player.get("/api/game/state").<Integer>path("seq")).isEqualTo(player.seq());
        assertThat(player.<List<String>>state("actions.body.to")).contains(harbour);
        player.act("rest");
    }

    @Test
    void theOtherSettingsReachTheState() {
        Player player = new Player(stack).start("settings");

        assertThat(player.<Integer>state("enemy_turn_delay_ms")).isEqualTo(750);
        assertThat(player.<Double>state("wind.change_interval")).isEqualTo(1.0);
        assertThat(player.<Map<String, Object>>state("exits[0].debug")).containsKeys("angle", "heading", "final_weeks");
    }

    @Test
    void aRunKeepsItsGameDataAcrossARestartWithOtherData() throws IOException {
        Player before = new Player(stack).start("pinned");
        Path rules = gamedata.resolve("player.json");
        Files.writeString(rules, Files.readString(rules).replace("\"landing_hours\": 24", "\"landing_hours\": 84"));

        stack.kill("player");
        stack.awaitHealthy();
        Player after = new Player(stack).start("pinned");
        before.act("land");
        after.act("land");

        assertThat(before.<Double>state("week")).isEqualTo(1.0 / 7);
        assertThat(after.<Double>state("week")).isEqualTo(0.5);
    }

    @Test
    void aMistakeInTheGameDataStopsTheStart() throws IOException {
        Path broken = Cli.scratch("broken");
        Files.writeString(broken.resolve("world.json"), "{\"eruption_hours\": \"soon\"}");

        assertThat(Cli.run(Map.of("ECHOES_GAMEDATA", broken.toString()), "up", "--port", "0")
                        .failure())
                .endsWith("world.json: eruption_hours: 'soon' is not a whole number");
    }

    @Test
    void aProviderSignsPlayersInInsteadOfPasswordsAndAGuestKeepsTheirRuns() throws Exception {
        Player guest = new Player(stack).start("provided");
        assertProblem(guest.post("/api/auth/register", Map.of("name", "Vouched")), 403, "provider_only", "oidc");

        Response first = throughProvider(Map.of("echoes_token", guest.token()), false, "");
        Response elsewhere = throughProvider(Map.of(), false, "");

        assertThat(first.header("Location")).isEqualTo("/");
        Player returning = new Player(stack, elsewhere.cookie("echoes_token"));
        assertThat(returning.get("/api/game/state").<String>path("run_id")).isEqualTo(guest.run());
        returning.post("/api/auth/register", Map.of("name", "Vouched")).then().statusCode(200);
        assertProblem(
                returning.post("/api/auth/recovery-code", Map.of("password", "any")), 403, "provider_only", "oidc");
        assertThat(List.of(throughProvider(Map.of(), true, ""), throughProvider(Map.of(), false, "another's")))
                .allMatch(refused -> refused.cookie("echoes_token") == null
                        && refused.header("Location").equals("/?sign_in=failed"));
        assertThat(stack.request()
                        .header("Sec-Fetch-Site", "cross-site")
                        .redirects()
                        .follow(false)
                        .get("/api/auth/oidc")
                        .header("Location"))
                .isEqualTo("/?sign_in=failed");
        assertThat(stack.log("gateway")).contains("(bad_id_token): Signed JWT rejected", "(wrong_state)");
        assertThat(stack.request().get("/q/metrics").asString().lines())
                .contains("echoes_oidc_failures_total{reason=\"bad_id_token\",service=\"gateway\"} 1.0");
    }

    private static Response throughProvider(Map<String, String> cookies, boolean forged, String statePrefix)
            throws Exception {
        Response leaving = stack.request()
                .header("Host", "internal.example")
                .cookies(cookies)
                .redirects()
                .follow(false)
                .get("/api/auth/oidc");
        Map<String, List<String>> asked =
                URLUtils.parseParameters(URI.create(leaving.header("Location")).getRawQuery());
        assertThat(asked)
                .containsKey("code_challenge")
                .containsEntry("redirect_uri", List.of(stack.url() + "/api/auth/oidc/callback"));
        provider.vouchFor("someone", asked.get("nonce").getFirst(), forged);
        return stack.request()
                .cookies(leaving.cookies())
                .header("Sec-Fetch-Site", "cross-site")
                .redirects()
                .follow(false)
                .queryParams(
                        "code", "any", "state", statePrefix + asked.get("state").getFirst())
                .get("/api/auth/oidc/callback");
    }

    @Test
    void guessesAtANameAreLimitedWhateverAddressIsClaimedWhileAClassroomGetsIn() {
        List<Response> guesses = IntStream.range(0, 15)
                .mapToObj(i -> stack.request()
                        .header("X-Forwarded-For", "192.0.2." + i)
                        .body("{\"name\": \"Target\", \"password\": \"guess\"}")
                        .post("/api/auth/login"))
                .toList();

        assertProblem(guesses.getFirst(), 403, "provider_only", "oidc");
        assertProblem(guesses.getLast(), 429, "rate_limited", "tries at that name");
        assertThat(guesses.getLast().header("Retry-After")).isNotNull();
        IntStream.range(0, 40)
                .forEach(_ -> stack.request().post("/api/auth/guest").then().statusCode(201));
    }

    @Test
    void oneBusyPlayerIsSlowedAndNoOther() {
        Player busy = new Player(stack);

        Response limited = Stream.generate(() -> busy.post("/api/game/new", Map.of("ship", "none")))
                .limit(2000)
                .filter(answer -> answer.statusCode() == 429)
                .findFirst()
                .orElseThrow();

        assertProblem(limited, 429, "rate_limited", "Too many");
        assertThat(limited.header("Retry-After")).isEqualTo("1");
        new Player(stack).start("calm");
    }
}
