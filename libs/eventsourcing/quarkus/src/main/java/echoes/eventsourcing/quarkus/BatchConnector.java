package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.kafka.Cluster;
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
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.spi.Connector;
import org.jboss.logging.Logger;

/**
 * Feeds the deciding services' input channel on the thread that polls. SmallRye's own connector hands each batch from
 * thread to thread, which makes an action slower; docs/performance.md has the figures.
 */
@ApplicationScoped
@Connector("echoes-kafka")
class BatchConnector implements InboundConnector {
    private static final Logger LOG = Logger.getLogger(BatchConnector.class);
    private static final Duration LAST_BATCH = Duration.ofSeconds(8);
    private static final Duration LONGEST_CLOSE = Duration.ofSeconds(2);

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
        Map<String, Object> options = new HashMap<>();
        for (String name : ConsumerConfig.configNames()) {
            channel.getOptionalValue(name, String.class).ifPresent(value -> options.put(name, value));
        }
        Consumer<byte[], byte[]> consumer = cluster.member(channel.getValue("service", String.class), options);
        return Multi.createFrom()
                .<Message<?>>emitter(downstream -> threads.add(
                        Thread.ofPlatform().name("inputs").daemon().start(() -> feed(consumer, channel, downstream))));
    }

    boolean hasDied() {
        return died;
    }

    private void feed(Consumer<byte[], byte[]> consumer, Config channel, MultiEmitter<? super Message<?>> downstream) {
        Duration pollTimeout = Duration.ofMillis(channel.getValue("poll-timeout", Long.class));
        Duration commitInterval = Duration.ofMillis(channel.getValue("auto.commit.interval.ms", Long.class));
        try (AutoCloseable _ = () -> consumer.close(CloseOptions.timeout(LONGEST_CLOSE))) {
            OffsetCommitter committer = new OffsetCommitter(consumer, assignment, commitInterval);
            consumer.subscribe(List.of(channel.getValue("topics", String[].class)), committer);
            while (!retry.stopsWithin(0)) {
                ConsumerRecords<byte[], byte[]> records = consumer.poll(pollTimeout);
                if (!records.isEmpty()) {
                    deliver(records, downstream);
                    records.nextOffsets().forEach((partition, next) -> committer.finished(partition, next.offset()));
                }
                committer.commitIfDue();
            }
        } catch (Exception | Error failure) {
            if (!retry.stopsWithin(0)) {
                LOG.error("Cannot take inputs", failure);
                died = true;
                assignment.revoked(false);
            }
        }
    }

    /** Returns once the batch is acknowledged. */
    private void deliver(ConsumerRecords<byte[], byte[]> records, MultiEmitter<? super Message<?>> downstream)
            throws InterruptedException, ExecutionException, TimeoutException {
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
        while (true) {
            try {
                outcome.get(1, TimeUnit.SECONDS);
                return;
            } catch (TimeoutException unanswered) {
                // Dev mode drops the batch that sets off a reload. This consumer must still leave its group.
                if (retry.stopsWithin(0)) {
                    throw unanswered;
                }
            }
        }
    }

    /** The batch in hand is finished, and the partitions are given up, while the database and the producer are still open. */
    void stop(@Observes @Priority(1) ShutdownEvent event) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join(LAST_BATCH);
        }
    }
}
