package echoes.cli.bench;

import echoes.contracts.Json;
import echoes.simulator.bot.RandomBot;
import echoes.view.api.Action;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import org.HdrHistogram.Recorder;

/** The random bot as a guest: it plays run after run, on seeds that the server chooses, from the API's own actions. */
final class HttpBot {
    private record Guest(String token) {}

    private record Pending(String runId, int seq) {}

    private record Answer(Offered state) {}

    private record Offered(List<Choice> actions) {}

    private record Choice(String path, Action.ActionBody body) {}

    private static final Buffer NEW_RUN = Buffer.buffer("{\"origin\":\"bot\"}");
    private static final long RETRY_MILLIS = 200;

    private final Vertx vertx;
    private final HttpClient client;
    private final Recorder latencies;
    private final Consumer<Throwable> onFailure;
    private final RandomBot bot = new RandomBot(UUID.randomUUID().toString());
    private String authorization = "";

    HttpBot(Vertx vertx, HttpClient client, Recorder latencies, Consumer<Throwable> onFailure) {
        this.vertx = vertx;
        this.client = client;
        this.latencies = latencies;
        this.onFailure = onFailure;
    }

    void begin() {
        post("/api/auth/guest", Buffer.buffer(), answer -> {
            authorization = "Bearer " + Json.read(answer, Guest.class).token();
            act("/api/game/new", NEW_RUN);
        });
    }

    private void act(String path, Buffer body) {
        long sent = System.nanoTime();
        post(path, body, answer -> {
            latencies.recordValue(System.nanoTime() - sent);
            List<Choice> actions = Json.read(answer, Answer.class).state().actions();
            bot.choose(
                            actions,
                            choice -> Objects.requireNonNullElse(choice.body().type(), "move"))
                    .ifPresentOrElse(
                            choice -> act(choice.path(), Buffer.buffer(Json.write(choice.body()))),
                            () -> act("/api/game/new", NEW_RUN));
        });
    }

    private void post(String path, Buffer body, Consumer<byte[]> then) {
        send(HttpMethod.POST, path, body, then);
    }

    /** A 202 or a 503 is asked about again, and the wait counts in the action's latency. */
    private void send(HttpMethod method, String path, Buffer body, Consumer<byte[]> then) {
        client.request(new RequestOptions().setMethod(method).setURI(path).putHeader("Authorization", authorization))
                .compose(request -> request.send(body))
                .compose(response -> response.body().map(answer -> {
                    switch (response.statusCode()) {
                        case 200, 201 -> then.accept(answer.getBytes());
                        case 202 -> {
                            // Asking for a new run again would start another, and a slow stack would never catch up.
                            Pending pending = Json.read(answer.getBytes(), Pending.class);
                            if (pending.seq() == 0) {
                                send(
                                        HttpMethod.GET,
                                        "/api/runs/" + pending.runId() + "/outcome",
                                        Buffer.buffer(),
                                        then);
                            } else {
                                send(method, path, body, then);
                            }
                        }
                        case 503 -> vertx.setTimer(RETRY_MILLIS, _ -> send(method, path, body, then));
                        default -> throw new IllegalStateException(path + " answered " + answer);
                    }
                    return answer;
                }))
                .onFailure(onFailure::accept);
    }
}
