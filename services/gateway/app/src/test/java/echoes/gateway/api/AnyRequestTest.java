package echoes.gateway.api;

import static echoes.gateway.TestGateway.GATEWAY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import echoes.harness.Player;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every route of the OpenAPI document, with made-up requests. {@code -Dseed} and {@code -Drequests} try others. */
@QuarkusTest
class AnyRequestTest {
    private record Route(String method, String path, JsonNode operation) {
        JsonNode bodySchema() {
            return operation.at("/requestBody/content/application~1json/schema");
        }
    }

    private record Answer(int status, String body) {}

    private static final long SEED = Long.getLong("seed", 1);
    private static final int REQUESTS = Integer.getInteger("requests", 25);
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final JsonNode document =
            Json.read(GATEWAY.request().get("/q/openapi?format=json").asByteArray(), JsonNode.class);
    private final Player owner = GATEWAY.playing("any request");
    private final List<Object> runs = new ArrayList<>();

    private Stream<Route> routes() {
        return document.get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method ->
                                new Route(method.getKey().toUpperCase(Locale.ROOT), path.getKey(), method.getValue())));
    }

    @TestFactory
    Stream<DynamicTest> noneIsAServerErrorAndEachRefusalIsAProblemDocument() {
        owner.act("wait");
        owner.act("abandon");
        runs.add(owner.run());
        runs.add(owner.start("any request").run());
        return routes().map(route -> DynamicTest.dynamicTest(route.method + " " + route.path, () -> drive(route)));
    }

    private void drive(Route route) throws IOException, InterruptedException {
        Inventor inventor = new Inventor(
                document,
                new Random(SEED * 31 + route.path.hashCode()),
                Map.of(
                        "run_id",
                        runs,
                        "after",
                        runs,
                        "to",
                        List.of("z0", "z1", "z2", "z0n1", "h0_0"),
                        "type",
                        List.of(
                                "wait",
                                "land",
                                "embark",
                                "attack",
                                "buy",
                                "use_item",
                                "research",
                                "choose_perk",
                                "equip"),
                        "ship",
                        List.of("sloop"),
                        "town_preset",
                        List.of("v2-small"),
                        "origin",
                        List.of("bot", "fork"),
                        "at",
                        List.of(1, 5, 8, 999),
                        "day",
                        List.of("2027-01-01"),
                        "password",
                        List.of(Player.PASSWORD)));
        boolean endsToken = route.path.matches(".*/(logout|delete|register)");
        int variety = route.operation.has("parameters") || route.operation.has("requestBody") ? REQUESTS : 2;
        for (int i = 0; i < variety; i++) {
            String token = inventor.dice().nextInt(20) == 0
                    ? "unknown"
                    : endsToken ? new Player(GATEWAY).token() : owner.token();
            HttpRequest.Builder request = HttpRequest.newBuilder();
            String path = route.path + "?";
            for (JsonNode parameter : route.operation.path("parameters")) {
                String name = parameter.get("name").asText();
                String value = URLEncoder.encode(
                        inventor.value(name, parameter.path("schema")).toString(), UTF_8);
                String place = parameter.get("in").asText();
                if (place.equals("path")) {
                    path = path.replace("{" + name + "}", value);
                } else if (place.equals("header") && inventor.dice().nextBoolean()) {
                    request.header(
                            name,
                            inventor.dice().nextBoolean()
                                    ? value
                                    : inventor.pick(runs) + ":"
                                            + inventor.dice().nextInt(20));
                } else if (place.equals("query") && inventor.dice().nextBoolean()) {
                    path += name + "=" + value + "&";
                }
            }
            byte[] body = route.operation.has("requestBody") ? inventor.body(route.bodySchema()) : new byte[0];
            Answer answer = send(request, route.method, path, token, body);
            String sent = "with -Dseed=" + SEED + ", " + path + " " + new String(body, UTF_8) + " gives " + answer;

            assertThat(answer.status).as(sent).isLessThan(500);
            assertThat(answer.status < 400 || Json.MAPPER.readTree(answer.body).hasNonNull("code"))
                    .as(sent)
                    .isTrue();
        }
    }

    @Test
    void everyBodyIsRefusedPastItsLimitOfNesting() throws IOException, InterruptedException {
        for (Route route :
                routes().filter(route -> route.operation.has("requestBody")).toList()) {
            Answer answer = send(
                    HttpRequest.newBuilder(),
                    route.method,
                    route.path.replace("{run_id}", owner.run()),
                    owner.token(),
                    "[".repeat(16_000).getBytes(UTF_8));

            assertThat(answer.body).as(route.path).contains("malformed_json", "nesting");
        }
    }

    /** The body is never sent, so a gateway that waited for it would not answer. */
    @Test
    void everyRouteRefusesWhatIsTooLargeBeforeItHasCome() throws IOException {
        for (Route route : routes().toList()) {
            String line = route.method + " " + route.path.replace("{run_id}", owner.run());

            assertThat(List.of(
                            statusOf(line + " HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000000\r\n\r\n"),
                            statusOf(line + "?" + "x".repeat(5000) + " HTTP/1.1\r\n"),
                            statusOf(line + " HTTP/1.1\r\nHost: x\r\nCookie: " + "x".repeat(30_000) + "\r\n")))
                    .as(line)
                    .containsExactly("413", "414", "431");
        }
    }

    private String statusOf(String start) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(GATEWAY.url()).getPort())) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream().write(start.getBytes(UTF_8));
            return new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9);
        }
    }

    /** A success is not read, since a stream's has no end. */
    private Answer send(HttpRequest.Builder request, String method, String path, String token, byte[] body)
            throws IOException, InterruptedException {
        HttpResponse<InputStream> response = HTTP.send(
                request.uri(URI.create(GATEWAY.url() + path))
                        .header("Authorization", "Bearer " + token)
                        .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                        .build(),
                HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream content = response.body()) {
            return new Answer(
                    response.statusCode(),
                    response.statusCode() < 400 ? "" : new String(content.readAllBytes(), UTF_8));
        }
    }
}
