package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.GroupReader;
import io.quarkus.runtime.ShutdownEvent;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.subscription.MultiEmitter;
import io.smallrye.reactive.messaging.connector.InboundConnector;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Flow;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.spi.Connector;
import org.jboss.logging.Logger;

/**
 * Feeds a channel from Kafka on the thread that polls. SmallRye's own Kafka connector passes each batch through three
 * threads, which cost a service more than all its work on the batch.
 */
@ApplicationScoped
@Connector("echoes-kafka")
class BatchConnector implements InboundConnector {
    private static final Logger LOG = Logger.getLogger(BatchConnector.class);
    private static final Duration LAST_BATCH = Duration.ofSeconds(8);
    private static final List<String> TUNING = List.of(
            ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
            ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
            ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG,
            ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
            ConsumerConfig.FETCH_MIN_BYTES_CONFIG,
            ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG);

    private final Cluster cluster;
    private final Assignment assignment;
    private final Retry retry;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private volatile boolean died;

    BatchConnector(Cluster cluster, Assignment assignment, Retry retry) {
        this.cluster = cluster;
        this.assignment = assignment;
        this.retry = retry;
    }

    @Override
    public Flow.Publisher<? extends Message<?>> getPublisher(Config channel) {
        return Multi.createFrom()
                .<Message<?>>emitter(downstream -> threads.add(
                        Thread.ofPlatform().name("inputs").daemon().start(() -> feed(channel, downstream))));
    }

    boolean hasDied() {
        return died;
    }

    private void feed(Config channel, MultiEmitter<? super Message<?>> downstream) {
        try (GroupReader reader = join(channel)) {
            while (!retry.stopsWithin(0)) {
                reader.read(records -> deliver(records, downstream));
            }
        } catch (RuntimeException | Error failure) {
            if (!retry.stopsWithin(0)) {
                LOG.error("Cannot take inputs", failure);
                died = true;
                assignment.revoked(false);
            }
        }
    }

    private GroupReader join(Config channel) {
        Map<String, Object> tuning = new HashMap<>();
        TUNING.forEach(
                name -> channel.getOptionalValue(name, Integer.class).ifPresent(value -> tuning.put(name, value)));
        return new GroupReader(
                cluster.member(channel.getValue("service", String.class), tuning),
                List.of(channel.getValue("topics", String[].class)),
                Duration.ofMillis(channel.getValue("commit.interval.ms", Integer.class)),
                assignment);
    }

    /** Returns once the batch is acknowledged. */
    private static void deliver(ConsumerRecords<byte[], byte[]> records, MultiEmitter<? super Message<?>> downstream) {
        CompletableFuture<Boolean> outcome = new CompletableFuture<>();
        downstream.emit(Message.of(
                records,
                () -> {
                    outcome.complete(true);
                    return CompletableFuture.allOf();
                },
                failure -> {
                    outcome.completeExceptionally(failure);
                    return CompletableFuture.allOf();
                }));
        outcome.join();
    }

    /** The batch in hand is finished, and the partitions are given up, while the database and the producer are still open. */
    void stop(@Observes @Priority(1) ShutdownEvent event) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join(LAST_BATCH);
        }
    }
}
