package echoes.gateway.accounts;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Problems.assertProblem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.oauth2.sdk.util.URLUtils;
import echoes.gateway.TestSettings;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.logging.Handler;
import java.util.logging.Logger;
import org.jboss.logmanager.formatters.PatternFormatter;
import org.jboss.logmanager.handlers.OutputStreamHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OidcTest {
    private final Logger logger = Logger.getLogger(OidcResource.class.getName());
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final Handler logged = new OutputStreamHandler(log, new PatternFormatter("%s%n"));
    private MockProvider provider;

    @BeforeEach
    void useProvider() throws Exception {
        logger.addHandler(logged);
        provider = new MockProvider();
        TestSettings.override(Map.of(
                "ECHOES_OIDC_ISSUER",
                provider.issuer(),
                "ECHOES_OIDC_CLIENT_ID",
                "echoes",
                "ECHOES_OIDC_CLIENT_SECRET",
                "shared with the mock"));
    }

    @AfterEach
    void usePasswords() {
        TestSettings.override(Map.of());
        provider.close();
        logger.removeHandler(logged);
    }

    @Test
    void aProviderSignsPlayersInInsteadOfPasswordsAndAGuestKeepsTheirRuns() throws Exception {
        Player guest = new Player(GATEWAY).start("provided");
        assertProblem(guest.post("/api/auth/register", Map.of("name", "Vouched")), 403, "provider_only", "oidc");

        Response first = throughProvider(Map.of("echoes_token", guest.token()), false, "");
        Response elsewhere = throughProvider(Map.of(), false, "");

        assertThat(first.header("Location")).isEqualTo("/");
        Player returning = new Player(GATEWAY, elsewhere.cookie("echoes_token"));
        assertThat(returning.get("/api/game/state").<String>path("run_id")).isEqualTo(guest.run());
        returning.post("/api/auth/register", Map.of("name", "Vouched")).then().statusCode(200);
        assertProblem(
                returning.post("/api/auth/login", Map.of("name", "Vouched", "password", "any")),
                403,
                "provider_only",
                "oidc");
        assertProblem(
                returning.post("/api/auth/register", Map.of("name", "Vouched", "password", "any")),
                400,
                "unknown_field",
                "password");
        assertProblem(
                returning.post("/api/auth/recovery-code", Map.of("password", "any")), 403, "provider_only", "oidc");
        assertThat(List.of(throughProvider(Map.of(), true, ""), throughProvider(Map.of(), false, "another's")))
                .allMatch(refused -> refused.cookie("echoes_token") == null
                        && refused.header("Location").equals("/?sign_in=failed"));
        assertThat(GATEWAY.request()
                        .header("Sec-Fetch-Site", "cross-site")
                        .redirects()
                        .follow(false)
                        .get("/api/auth/oidc")
                        .header("Location"))
                .isEqualTo("/?sign_in=failed");
        assertThat(log.toString(UTF_8)).contains("(bad_id_token): Signed JWT rejected", "(wrong_state)");
        assertThat(GATEWAY.request().get("/q/metrics").asString().lines())
                .contains("echoes_oidc_failures_total{reason=\"bad_id_token\",service=\"gateway\"} 1.0");
    }

    private Response throughProvider(Map<String, String> cookies, boolean forged, String statePrefix) throws Exception {
        Response leaving = GATEWAY.request()
                .header("Host", "internal.example")
                .cookies(cookies)
                .redirects()
                .follow(false)
                .get("/api/auth/oidc");
        Map<String, List<String>> asked =
                URLUtils.parseParameters(URI.create(leaving.header("Location")).getRawQuery());
        assertThat(asked)
                .containsKey("code_challenge")
                .containsEntry("redirect_uri", List.of(TestSettings.PUBLIC_URL + "/api/auth/oidc/callback"));
        provider.vouchFor("someone", asked.get("nonce").getFirst(), forged);
        return GATEWAY.request()
                .cookies(leaving.cookies())
                .header("Sec-Fetch-Site", "cross-site")
                .redirects()
                .follow(false)
                .queryParams(
                        "code", "any", "state", statePrefix + asked.get("state").getFirst())
                .get("/api/auth/oidc/callback");
    }
}
