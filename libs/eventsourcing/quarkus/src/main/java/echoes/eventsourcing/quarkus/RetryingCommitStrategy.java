package echoes.eventsourcing.quarkus;

import io.quarkus.runtime.ShutdownEvent;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.IncomingKafkaRecord;
import io.smallrye.reactive.messaging.kafka.KafkaConnectorIncomingConfiguration;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.smallrye.reactive.messaging.kafka.commit.KafkaCommitHandler;
import io.vertx.mutiny.core.Vertx;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import org.apache.kafka.common.TopicPartition;

/**
 * Has SmallRye's connector commit through {@link OffsetCommitter}. Its own strategies never repeat a commit that failed,
 * so on a quiet partition the run list would wait for the projector's offset until the next event came.
 */
final class RetryingCommitStrategy implements KafkaCommitHandler {
    private static final Duration LAST_BATCH = Duration.ofSeconds(8);
    private static final Duration SLOW_BATCH = Duration.ofSeconds(1);

    private final KafkaConsumer<?, ?> consumer;
    private final OffsetCommitter committer;
    private final AtomicBoolean commitQueued = new AtomicBoolean();
    private int generation = -1;
    private int unacknowledged;
    private long lastProgressNanos;
    private boolean draining;
    private boolean terminated;

    RetryingCommitStrategy(KafkaConsumer<?, ?> consumer, OffsetCommitter committer) {
        this.consumer = consumer;
        this.committer = committer;
    }

    /** SmallRye calls this, and later {@link #handle}, for the last record that a batch has of each partition. */
    @Override
    public synchronized <K, V> Uni<IncomingKafkaRecord<K, V>> received(IncomingKafkaRecord<K, V> record) {
        if (draining) {
            return Uni.createFrom().nothing();
        }
        if (unacknowledged++ == 0) {
            lastProgressNanos = System.nanoTime();
        }
        return Uni.createFrom().item(record);
    }

    @Override
    public synchronized <K, V> Uni<Void> handle(IncomingKafkaRecord<K, V> record) {
        // The offset of a batch from before a rebalance could undo the commits of the partition's next owner.
        if (record.getConsumerGroupGenerationId() == generation) {
            committer.finished(new TopicPartition(record.getTopic(), record.getPartition()), record.getOffset() + 1);
        }
        unacknowledged--;
        lastProgressNanos = System.nanoTime();
        notifyAll();
        return Uni.createFrom().voidItem();
    }

    void queueCommit() {
        if (commitQueued.compareAndSet(false, true)) {
            var _ = consumer.runOnPollingThread(_ -> {
                        waitIfHeldUp();
                        commitQueued.set(false);
                        committer.commitIfDue();
                    })
                    .subscribeAsCompletionStage();
        }
    }

    /**
     * Blocks the polling thread while a batch is stuck. SmallRye would go on polling, and Kafka moves the partitions to
     * another replica only once the polling has stopped.
     */
    private synchronized void waitIfHeldUp() {
        if (System.nanoTime() - lastProgressNanos > SLOW_BATCH.toNanos()) {
            awaitAcknowledgements(Duration.ofDays(1));
        }
    }

    @Override
    public synchronized void partitionsAssigned(Collection<TopicPartition> added) {
        generation = consumer.unwrap().groupMetadata().generationId();
        committer.onPartitionsAssigned(added);
    }

    @Override
    public void partitionsRevoked(Collection<TopicPartition> revoked) {
        synchronized (this) {
            awaitAcknowledgements(LAST_BATCH);
            generation = -1;
        }
        committer.onPartitionsRevoked(revoked);
    }

    /** Holds back further batches, and waits for those that the service has already been given. */
    synchronized void drain() {
        draining = true;
        awaitAcknowledgements(LAST_BATCH);
    }

    @Override
    public synchronized void terminate(boolean graceful) {
        terminated = true;
        notifyAll();
    }

    private synchronized void awaitAcknowledgements(Duration longest) {
        long deadline = System.nanoTime() + longest.toNanos();
        try {
            while (unacknowledged > 0 && !terminated && System.nanoTime() - deadline < 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Singleton
    @Identifier("retrying")
    static final class StrategyFactory implements KafkaCommitHandler.Factory {
        private final Assignment assignment;
        private final List<RetryingCommitStrategy> created = new CopyOnWriteArrayList<>();

        StrategyFactory(Assignment assignment) {
            this.assignment = assignment;
        }

        @Override
        public KafkaCommitHandler create(
                KafkaConnectorIncomingConfiguration channel,
                Vertx vertx,
                KafkaConsumer<?, ?> consumer,
                BiConsumer<Throwable, Boolean> reportFailure) {
            long millis = channel.config().getValue("auto.commit.interval.ms", Long.class);
            RetryingCommitStrategy strategy = new RetryingCommitStrategy(
                    consumer, new OffsetCommitter(consumer.unwrap(), assignment, Duration.ofMillis(millis)));
            vertx.setPeriodic(millis / 5, _ -> strategy.queueCommit());
            created.add(strategy);
            return strategy;
        }

        /** Runs while the database and the producer are still open. */
        void drain(@Observes @Priority(1) ShutdownEvent event) {
            created.forEach(RetryingCommitStrategy::drain);
        }
    }
}
