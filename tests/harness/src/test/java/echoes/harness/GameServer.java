package echoes.harness;

import io.restassured.RestAssured;
import io.restassured.config.RestAssuredConfig;
import io.restassured.specification.RequestSpecification;

/** A gateway that a test plays through. */
public interface GameServer {
    /** With no trailing slash. */
    String url();

    /** Quarkus's own configuration would pretty-print every body for its log, which takes seconds for a deeply nested one. */
    default RequestSpecification request() {
        return RestAssured.given().config(RestAssuredConfig.newConfig()).baseUri(url());
    }

    /** A new guest, with a run on that seed. */
    default Player playing(String seed) {
        return new Player(this).start(seed);
    }
}
