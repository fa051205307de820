package echoes.eventsourcing.quarkus;

import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.IncomingKafkaRecord;
import io.smallrye.reactive.messaging.kafka.KafkaConnectorIncomingConfiguration;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.smallrye.reactive.messaging.kafka.commit.ContextHolder;
import io.smallrye.reactive.messaging.kafka.commit.KafkaCommitHandler;
import io.smallrye.reactive.messaging.kafka.commit.KafkaThrottledLatestProcessedCommit;
import io.vertx.core.Context;
import io.vertx.mutiny.core.Vertx;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.function.BiConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/**
 * SmallRye's throttled commits, but for one thing. A replica that has been put out of its group cannot commit as it gives
 * up its partitions. SmallRye lets that fail the poll, and ends the channel at the third time.
 */
final class Commits extends ContextHolder implements KafkaCommitHandler {
    @Singleton
    @Identifier("finished-batches")
    static final class Maker implements KafkaCommitHandler.Factory {
        @Override
        public KafkaCommitHandler create(
                KafkaConnectorIncomingConfiguration channel,
                Vertx vertx,
                KafkaConsumer<?, ?> consumer,
                BiConsumer<Throwable, Boolean> onFailure) {
            return new Commits(
                    vertx,
                    new KafkaThrottledLatestProcessedCommit.Factory().create(channel, vertx, consumer, onFailure));
        }
    }

    private static final Logger LOG = Logger.getLogger(Commits.class);

    private final KafkaThrottledLatestProcessedCommit throttled;

    private Commits(Vertx vertx, KafkaThrottledLatestProcessedCommit throttled) {
        super(vertx, throttled.getTimeoutInMillis());
        this.throttled = throttled;
    }

    @Override
    public void partitionsRevoked(Collection<TopicPartition> partitions) {
        try {
            throttled.partitionsRevoked(partitions);
        } catch (KafkaException tooLate) {
            LOG.infof("The partitions' next owner will take the last batches again (%s)", tooLate.toString());
        }
    }

    @Override
    public void capture(Context context) {
        super.capture(context);
        throttled.capture(context);
    }

    @Override
    public void partitionsAssigned(Collection<TopicPartition> partitions) {
        throttled.partitionsAssigned(partitions);
    }

    @Override
    public <K, V> Multi<IncomingKafkaRecord<K, V>> decorateStream(Multi<IncomingKafkaRecord<K, V>> records) {
        return throttled.decorateStream(records);
    }

    @Override
    public <K, V> Uni<IncomingKafkaRecord<K, V>> received(IncomingKafkaRecord<K, V> record) {
        return throttled.received(record);
    }

    @Override
    public <K, V> Uni<Void> handle(IncomingKafkaRecord<K, V> record) {
        return throttled.handle(record);
    }

    @Override
    public void terminate(boolean graceful) {
        throttled.terminate(graceful);
    }
}
