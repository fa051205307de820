package echoes.harness;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** An open event stream. */
public final class Listener implements AutoCloseable {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    private final CompletableFuture<Void> reading;

    public Listener(Player player, String lastEventId) throws IOException, InterruptedException {
        this(player, "/api/game/stream", lastEventId);
    }

    public Listener(Player player, String path, String lastEventId) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(player.url() + path))
                .header("Authorization", "Bearer " + player.token());
        if (lastEventId != null) {
            request.header("Last-Event-ID", lastEventId);
        }
        HttpResponse<Stream<String>> response = client.send(request.build(), HttpResponse.BodyHandlers.ofLines());
        assertThat(response.headers().firstValue("Content-Type")).contains("text/event-stream");
        reading = CompletableFuture.runAsync(() -> response.body().forEach(lines::add), Thread::startVirtualThread);
    }

    /** The next outcome, after checking that its id is its run and seq. */
    public JsonPath next() throws InterruptedException {
        String id = field("id:");
        JsonPath outcome = JsonPath.from(field("data:"));
        assertThat(id).isEqualTo(outcome.getString("state.run_id") + ":" + outcome.getInt("state.seq"));
        return outcome;
    }

    public void awaitEnd() {
        reading.orTimeout(Player.TIMEOUT.toSeconds(), TimeUnit.SECONDS).join();
    }

    /** Sooner than the check that each stream makes once a minute could end it. */
    public void awaitEndByNotice() {
        reading.orTimeout(50, TimeUnit.SECONDS).join();
    }

    private String field(String name) throws InterruptedException {
        long deadline = System.nanoTime() + Player.TIMEOUT.toNanos();
        while (true) {
            String line = lines.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            assertThat(line).as("a line with " + name).isNotNull();
            if (line.startsWith(name)) {
                return line.substring(name.length()).strip();
            }
        }
    }

    @Override
    public void close() {
        client.shutdownNow();
    }
}
