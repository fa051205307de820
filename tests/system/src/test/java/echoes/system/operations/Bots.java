package echoes.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import echoes.system.Cli;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Guests who play until they are stopped. They never try again after an error, so any error is a failed action. */
final class Bots implements AutoCloseable {
    private static final int PLAYERS = 6;

    private final String url;
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final Queue<String> failures = new ConcurrentLinkedQueue<>();
    private final Map<String, Integer> answered = new ConcurrentHashMap<>();
    private final AtomicInteger actions = new AtomicInteger();
    private volatile boolean stopped;

    Bots(String url) {
        this.url = url;
        IntStream.range(0, PLAYERS)
                .forEach(seed -> threads.execute(() -> {
                    try {
                        play(new java.util.Random(seed));
                    } catch (IOException | InterruptedException | RuntimeException failure) {
                        failures.add(failure.toString());
                    }
                }));
        awaitMorePlay();
    }

    void awaitMorePlay() {
        int goal = actions.get() + 10 * PLAYERS;
        await().atMost(Cli.TIMEOUT).until(() -> actions.get() >= goal || !failures.isEmpty());
        assertThat(failures).isEmpty();
    }

    /** For each run, the last seq that a bot has been told of. */
    Map<String, Integer> answered() {
        return Map.copyOf(answered);
    }

    private void play(java.util.Random dice) throws IOException, InterruptedException {
        String token = post("", "/api/auth/guest", "").get("token").asText();
        JsonNode state = Json.MAPPER.createObjectNode();
        while (!stopped) {
            JsonNode offers = state.path("actions");
            JsonNode action = offers.isEmpty() ? null : offers.get(dice.nextInt(offers.size()));
            state = action == null
                    ? post(token, "/api/game/new", "{}").path("state")
                    : post(
                                    token,
                                    action.get("path").asText(),
                                    action.get("body").toString())
                            .path("state");
            if (state.has("seq")) {
                answered.put(state.get("run_id").asText(), state.get("seq").asInt());
                actions.incrementAndGet();
            }
            Thread.sleep(100);
        }
    }

    /** A 202 is a slow success. The same action gets its outcome, and a run that is slow to start is left behind. */
    private JsonNode post(String token, String path, String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + path))
                .header("Authorization", "Bearer " + token)
                .timeout(Cli.TIMEOUT)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        HttpResponse<String> response;
        do {
            response = http.send(request, HttpResponse.BodyHandlers.ofString());
        } while (response.statusCode() == 202 && body.contains("\"seq\""));
        if (response.statusCode() >= 300) {
            throw new IOException(path + " " + body + " answered " + response.statusCode() + " " + response.body());
        }
        return Json.MAPPER.readTree(response.body());
    }

    @Override
    public void close() {
        stopped = true;
        threads.close();
        http.close();
        assertThat(failures).isEmpty();
        System.err.println("The bots took " + actions + " actions in " + answered.size() + " runs");
    }
}
