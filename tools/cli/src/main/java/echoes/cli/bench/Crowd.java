package echoes.cli.bench;

import echoes.eventsourcing.Unavailable;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.PoolOptions;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** Bots that each send their next action as soon as the last is answered. They share one thread. */
final class Crowd {
    private static final double NANOS_PER_MILLI = 1e6;

    private Crowd() {}

    static Measurement measure(URI gateway, int players, Duration warmup, Duration measured)
            throws InterruptedException {
        Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
        try {
            HttpClient client = vertx.createHttpClient(
                    new HttpClientOptions()
                            .setDefaultHost(gateway.getHost())
                            .setDefaultPort(gateway.getPort() < 0 ? 80 : gateway.getPort()),
                    new PoolOptions().setHttp1MaxSize(players));
            Recorder latencies = new Recorder(3);
            BlockingQueue<Throwable> failures = new ArrayBlockingQueue<>(1);
            vertx.runOnContext(_ -> IntStream.range(0, players)
                    .forEach(_ -> new HttpBot(vertx, client, latencies, failures::offer).begin()));

            play(warmup, failures);
            latencies.reset();
            long start = System.nanoTime();
            play(measured, failures);
            Histogram seen = latencies.getIntervalHistogram();
            return new Measurement(
                    players,
                    seen.getTotalCount(),
                    seen.getTotalCount() * 1e9 / (System.nanoTime() - start),
                    seen.getValueAtPercentile(50) / NANOS_PER_MILLI,
                    seen.getValueAtPercentile(99) / NANOS_PER_MILLI);
        } finally {
            vertx.close().toCompletionStage().toCompletableFuture().join();
        }
    }

    private static void play(Duration time, BlockingQueue<Throwable> failures) throws InterruptedException {
        Throwable failure = failures.poll(time.toMillis(), TimeUnit.MILLISECONDS);
        if (failure != null) {
            throw new Unavailable("a bot could not play on: " + failure.getMessage(), failure);
        }
    }
}
