package echoes.gateway;

import static io.restassured.RestAssured.given;

import echoes.stack.TestServers;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.ResourceArg;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(value = TestServers.class, initArgs = @ResourceArg(name = "service", value = "gateway"))
class StartTest {
    @Test
    void theGatewayMigratesAnEmptyDatabaseAndMakesAGuest() {
        given().post("/api/auth/guest").then().statusCode(201);
    }
}
