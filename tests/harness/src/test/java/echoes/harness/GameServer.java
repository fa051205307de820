package echoes.harness;

import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;

/** A gateway that a test plays through. */
public interface GameServer {
    /** With no trailing slash. */
    String url();

    default RequestSpecification request() {
        return RestAssured.given().baseUri(url());
    }

    /** A new guest, with a run on that seed. */
    default Player playing(String seed) {
        return new Player(this).start(seed);
    }
}
