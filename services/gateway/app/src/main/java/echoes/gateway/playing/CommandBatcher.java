package echoes.gateway.playing;

import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.settings.Settings;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.Producer;

/**
 * Sends commands to Kafka: at once when the gateway is quiet, and in groups when it is busy. Each send wakes every service
 * and the broker whatever it holds, so under load a short wait here makes every action quicker. The producer's
 * {@code linger.ms} would make a lone player wait too; docs/performance.md has the figures.
 */
@Singleton
final class CommandBatcher {
    private record Waiting(CommandEnvelope envelope, CompletableFuture<Boolean> sent) {}

    private static final int QUIET = 16;
    private static final long NANOS_FOR_EACH_IN_HAND = 250_000;
    private static final Duration LONGEST_WAIT = Duration.ofMillis(50);

    private final Producer<byte[], byte[]> producer;
    private final AdmissionControl admission;
    private final BlockingQueue<Waiting> waiting;

    CommandBatcher(Producer<byte[], byte[]> producer, AdmissionControl admission, Settings settings) {
        this.producer = producer;
        this.admission = admission;
        this.waiting = new ArrayBlockingQueue<>(settings.actionsInHand());
    }

    void start(@Observes StartupEvent event) {
        Thread.ofPlatform().name("command-batcher").daemon().start(this::sendForEver);
    }

    /** Succeeds when Kafka has the command. One that is cancelled first may not be sent. */
    CompletableFuture<Boolean> send(CommandEnvelope envelope) {
        Waiting command = new Waiting(envelope, new CompletableFuture<>());
        if (admission.inHand() < QUIET) {
            send(command);
        } else if (!waiting.offer(command)) {
            throw new Unavailable("Kafka is not taking commands", null);
        }
        return command.sent;
    }

    private void sendForEver() {
        try {
            while (true) {
                List<Waiting> batch = new ArrayList<>(List.of(waiting.take()));
                TimeUnit.NANOSECONDS.sleep(
                        Math.min(admission.inHand() * NANOS_FOR_EACH_IN_HAND, LONGEST_WAIT.toNanos()));
                waiting.drainTo(batch);
                batch.forEach(this::send);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void send(Waiting command) {
        if (command.sent.isCancelled()) {
            return;
        }
        try {
            var _ = producer.send(WireFormat.write(command.envelope, "gateway"), (_, failure) -> {
                var _ = failure == null ? command.sent.complete(true) : command.sent.completeExceptionally(failure);
            });
        } catch (RuntimeException failure) {
            command.sent.completeExceptionally(failure);
        }
    }
}
