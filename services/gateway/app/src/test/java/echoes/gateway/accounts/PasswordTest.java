package echoes.gateway.accounts;

import static echoes.gateway.TestGateway.GATEWAY;
import static echoes.harness.Player.PASSWORD;
import static echoes.harness.Problems.assertProblem;

import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PasswordTest {
    private static final String CHANGE = "/api/auth/password";
    private static final String NEW_CODE = "/api/auth/recovery-code";
    private static final String NEW_PASSWORD = "smoke on the wind";

    private final Player owner = new Player(GATEWAY);

    private Response login(String name, String password) {
        return owner.post("/api/auth/login", Map.of("name", name, "password", password));
    }

    private Response recover(String name, String code) {
        return owner.post("/api/auth/recover", Map.of("name", name, "recovery_code", code, "password", PASSWORD));
    }

    @Test
    void aChangeOfPasswordEndsTheOldOneItsCodeAndEveryOtherSignIn() {
        String oldCode = owner.register("Changeable");
        Player elsewhere = new Player(GATEWAY, login("Changeable", PASSWORD).path("token"));
        elsewhere.get("/api/voyages").then().statusCode(200);
        assertProblem(
                owner.post(CHANGE, Map.of("password", "not the one", "new_password", NEW_PASSWORD)),
                403,
                "wrong_credentials",
                "password");
        assertProblem(
                owner.post(CHANGE, Map.of("password", PASSWORD, "new_password", "short")),
                400,
                "invalid_field",
                "'new_password'");

        String code = owner.post(CHANGE, Map.of("password", PASSWORD, "new_password", NEW_PASSWORD))
                .path("recovery_code");

        owner.get("/api/voyages").then().statusCode(200);
        elsewhere.get("/api/voyages").then().statusCode(401);
        login("Changeable", PASSWORD).then().statusCode(401);
        login("Changeable", NEW_PASSWORD).then().statusCode(200);
        recover("Changeable", oldCode).then().statusCode(401);
        recover("Changeable", code).then().statusCode(200);
    }

    @Test
    void aNewCodeNeedsThePasswordAndReplacesTheOldOne() {
        assertProblem(owner.post(NEW_CODE, Map.of("password", PASSWORD)), 403, "name_required", "no name");
        String oldCode = owner.register("Mislaid");
        assertProblem(owner.post(NEW_CODE, Map.of("password", "not the one")), 403, "wrong_credentials", "password");

        String code = owner.post(NEW_CODE, Map.of("password", PASSWORD)).path("recovery_code");

        login("Mislaid", PASSWORD).then().statusCode(200);
        recover("Mislaid", oldCode).then().statusCode(401);
        recover("Mislaid", code).then().statusCode(200);
    }
}
