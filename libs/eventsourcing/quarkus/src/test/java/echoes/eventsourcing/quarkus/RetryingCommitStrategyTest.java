package echoes.eventsourcing.quarkus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.IncomingKafkaRecord;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.smallrye.reactive.messaging.kafka.impl.KafkaRecordHelper;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetCommitCallback;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class RetryingCommitStrategyTest {
    private static final TopicPartition PARTITION = new TopicPartition("events", 0);

    private final Map<TopicPartition, OffsetAndMetadata> committed = new ConcurrentHashMap<>();
    private final Assignment assignment = new Assignment();
    private boolean putOutOfGroup;

    private final MockConsumer<byte[], byte[]> client = new MockConsumer<>("earliest") {
        @Override
        public synchronized void commitAsync(
                Map<TopicPartition, OffsetAndMetadata> offsets, OffsetCommitCallback callback) {
            if (!putOutOfGroup) {
                committed.putAll(offsets);
            }
            callback.onComplete(offsets, putOutOfGroup ? new CommitFailedException() : null);
        }

        @Override
        public void commitSync(Map<TopicPartition, OffsetAndMetadata> offsets, Duration timeout) {
            if (putOutOfGroup) {
                throw new CommitFailedException();
            }
            committed.putAll(offsets);
        }
    };

    /** The test's own thread stands in for the polling thread. */
    @SuppressWarnings("unchecked")
    private RetryingCommitStrategy joined(Duration interval) {
        KafkaConsumer<?, ?> consumer = (KafkaConsumer<?, ?>) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {KafkaConsumer.class},
                (_, method, arguments) -> method.getName().equals("unwrap")
                        ? client
                        : Uni.createFrom().item(client).invoke((java.util.function.Consumer<Object>) arguments[0]));
        RetryingCommitStrategy strategy =
                new RetryingCommitStrategy(consumer, new OffsetCommitter(client, assignment, interval));
        client.assign(List.of(PARTITION));
        strategy.partitionsAssigned(List.of(PARTITION));
        return strategy;
    }

    private IncomingKafkaRecord<byte[], byte[]> polled(long offset, int generationsAgo) {
        ConsumerRecord<byte[], byte[]> record = new ConsumerRecord<>("events", 0, offset, new byte[0], new byte[0]);
        int generation = client.groupMetadata().generationId() - generationsAgo;
        record.headers()
                .add(
                        KafkaRecordHelper.SMALLRYE_GENERATION_ID,
                        Integer.toString(generation).getBytes(UTF_8));
        return new IncomingKafkaRecord<>(record, "inputs", 0, null, null, false);
    }

    private IncomingKafkaRecord<byte[], byte[]> begin(RetryingCommitStrategy strategy, long offset) {
        return strategy.received(polled(offset, 0)).await().indefinitely();
    }

    private static void finish(RetryingCommitStrategy strategy, IncomingKafkaRecord<byte[], byte[]> batch) {
        strategy.handle(batch).await().indefinitely();
        strategy.queueCommit();
    }

    @Test
    void aBatchIsCommittedOnlyOnceItsWorkHasSucceeded() {
        RetryingCommitStrategy strategy = joined(Duration.ZERO);
        IncomingKafkaRecord<byte[], byte[]> first = begin(strategy, 0);
        strategy.queueCommit();
        assertThat(committed).isEmpty();

        finish(strategy, first);
        begin(strategy, 1);
        strategy.terminate(false);
        strategy.partitionsRevoked(List.of(PARTITION));
        assertThat(committed).isEqualTo(Map.of(PARTITION, new OffsetAndMetadata(1)));
    }

    @Test
    void aFailedCommitIsMadeAgainThoughNothingElseArrives() {
        RetryingCommitStrategy strategy = joined(Duration.ZERO);
        putOutOfGroup = true;
        finish(strategy, begin(strategy, 0));
        assertThat(committed).isEmpty();

        putOutOfGroup = false;
        strategy.queueCommit();
        assertThat(committed).containsEntry(PARTITION, new OffsetAndMetadata(1));
    }

    @Test
    void aPartitionGoesOnlyOnceTheBatchInHandIsFinishedAndCommitted() {
        RetryingCommitStrategy strategy = joined(Duration.ofHours(1));
        assertThat(assignment.partitions()).containsExactly(PARTITION);
        IncomingKafkaRecord<byte[], byte[]> batch = begin(strategy, 0);

        CompletableFuture<Void> revoking =
                CompletableFuture.runAsync(() -> strategy.partitionsRevoked(List.of(PARTITION)));
        await().during(Duration.ofMillis(200)).until(() -> !revoking.isDone());

        strategy.handle(batch).await().indefinitely();
        revoking.join();
        assertThat(assignment.partitions()).isEmpty();
        assertThat(committed).containsEntry(PARTITION, new OffsetAndMetadata(1));
    }

    @Test
    void aMemberThatWasPutOutNeverCommitsItsOldOffsetsLater() {
        RetryingCommitStrategy strategy = joined(Duration.ZERO);
        putOutOfGroup = true;
        finish(strategy, begin(strategy, 0));
        strategy.partitionsRevoked(List.of(PARTITION));

        putOutOfGroup = false;
        strategy.partitionsAssigned(List.of(PARTITION));
        finish(strategy, strategy.received(polled(1, 1)).await().indefinitely());
        strategy.queueCommit();
        strategy.partitionsRevoked(List.of(PARTITION));
        assertThat(committed).isEmpty();
    }

    @Test
    void noBatchBeginsOnceTheServiceIsStopping() {
        RetryingCommitStrategy strategy = joined(Duration.ZERO);
        strategy.drain();
        assertThat(strategy.received(polled(0, 0)).subscribeAsCompletionStage()).isNotDone();
    }
}
