package echoes.harness;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;

public final class Problems {
    private Problems() {}

    public static void assertProblem(Response response, int status, String code, String cause) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(status);
        assertThat(response.contentType()).isEqualTo("application/problem+json");
        assertThat(response.jsonPath().getMap(""))
                .containsEntry("status", status)
                .containsEntry("code", code)
                .containsKeys("type", "title");
        assertThat(response.jsonPath().getString("detail")).contains(cause);
    }
}
