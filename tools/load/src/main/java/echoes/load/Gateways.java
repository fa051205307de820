package echoes.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.parsetools.RecordParser;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The HTTP API, for callers on virtual threads. All their connections share one thread. */
public final class Gateways implements AutoCloseable {
    private static final int MOST_STREAMS = 40_000;

    /** Any more are queued, so that a backlog does not use up the files that a process may have open. */
    private static final int MOST_REQUESTS = 4096;

    /** A gateway answers an action within 5 seconds, unless it is frozen. */
    private static final long TIMEOUT_MILLIS = 8000;

    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
    private final Context loop = vertx.getOrCreateContext();
    private final HttpClient requests;
    private final HttpClient streams;

    public Gateways(URI url) {
        HttpClientOptions address = new HttpClientOptions()
                .setDefaultHost(url.getHost())
                .setDefaultPort(url.getPort() < 0 ? 80 : url.getPort());
        this.requests = vertx.createHttpClient(address, new PoolOptions().setHttp1MaxSize(MOST_REQUESTS));
        this.streams = vertx.createHttpClient(address, new PoolOptions().setHttp1MaxSize(MOST_STREAMS));
    }

    /** Sends a POST, or a GET if there is no body. */
    public Reply call(String path, String token, @Nullable String body) {
        RequestOptions options = options(path, token).setMethod(body == null ? HttpMethod.GET : HttpMethod.POST);
        return await(() -> requests.request(options)
                .compose(request -> (body == null ? request.send() : request.send(body))
                        .compose(response -> response.body()
                                .map(bytes -> new Reply(
                                        response.statusCode(), response.getHeader("Retry-After"), bytes.getBytes()))))
                .otherwise(failure ->
                        new Reply(Reply.NONE, null, failure.toString().getBytes(UTF_8))));
    }

    Optional<Runnable> listen(String path, String token, Consumer<Buffer> onMessage) {
        return listen(options(path, token), onMessage);
    }

    /** Opens a player's stream at a port of the same host. Returns what closes it, or nothing if it was refused. */
    public Optional<Runnable> listen(int at, String token, String lastEventId, Consumer<Buffer> onMessage) {
        return listen(
                options("/api/game/stream", token).setPort(at).putHeader("Last-Event-ID", lastEventId), onMessage);
    }

    private Optional<Runnable> listen(RequestOptions options, Consumer<Buffer> onMessage) {
        return await(() -> streams.request(options)
                .compose(request -> request.send().map(response -> subscribe(response, onMessage)))
                .otherwise(Optional.empty()));
    }

    private static Optional<Runnable> subscribe(HttpClientResponse response, Consumer<Buffer> onMessage) {
        response.exceptionHandler(_ -> {}).handler(RecordParser.newDelimited("\n\n", onMessage::accept));
        return response.statusCode() == 200
                ? Optional.of(() -> response.request().reset())
                : Optional.empty();
    }

    private static RequestOptions options(String path, String token) {
        return new RequestOptions()
                .setURI(path)
                .putHeader("Authorization", "Bearer " + token)
                .setConnectTimeout(TIMEOUT_MILLIS)
                .setIdleTimeout(TIMEOUT_MILLIS);
    }

    private <T> T await(Supplier<Future<T>> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        loop.runOnContext(_ -> work.get().onSuccess(result::complete).onFailure(result::completeExceptionally));
        return result.join();
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }
}
