package echoes.gateway.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Topics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class TopicTailTest {
    private static final TopicPartition PARTITION = new TopicPartition(Topics.EVENTS, 0);
    private static final RunId RUN = new RunId(new UUID(0, 1));
    private static final RunId OTHER = new RunId(new UUID(0, 2));

    private final AtomicLong end = new AtomicLong();
    private final AtomicLong projected = new AtomicLong();
    private final TopicTail tail = new TopicTail(new Offsets(
            List.of(PARTITION), () -> Map.of(PARTITION, end.get()), () -> Map.of(PARTITION, projected.get())));

    private ConsumerRecords<byte[], byte[]> publish(RunId run, int claimedBytes) {
        long offset = end.getAndIncrement();
        byte[] key = run.toString().getBytes(UTF_8);
        var record = new ConsumerRecord<>(
                Topics.EVENTS,
                0,
                offset,
                0,
                TimestampType.CREATE_TIME,
                key.length,
                claimedBytes,
                key,
                new byte[0],
                new RecordHeaders(),
                Optional.empty());
        return new ConsumerRecords<>(
                Map.of(PARTITION, List.of(record)), Map.of(PARTITION, new OffsetAndMetadata(offset + 1)));
    }

    private void follow(ConsumerRecords<byte[], byte[]> records) {
        tail.hold(records);
        tail.folded(records);
    }

    private List<Long> unstored() {
        return tail.unstored(RUN).stream().map(ConsumerRecord::offset).toList();
    }

    /** Returns once the call is seen to wait. */
    private FutureTask<List<Long>> unstoredWhichMustWait() {
        FutureTask<List<Long>> call = new FutureTask<>(this::unstored);
        Thread caller = Thread.ofPlatform().daemon().start(call);
        while (caller.isAlive() && caller.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        assertThat(call).isNotDone();
        return call;
    }

    @Test
    void aRunsRecordsAreKeptUntilTheProjectorHasStoredThem() {
        List.of(RUN, OTHER, RUN).forEach(run -> follow(publish(run, 100)));
        assertThat(unstored()).containsExactly(0L, 2L);

        projected.set(2);
        tail.trim();
        assertThat(unstored()).containsExactly(2L);
    }

    @Test
    void aRecordThatIsPublishedAndNotYetFollowedIsWaitedFor() throws Exception {
        var onItsWay = publish(RUN, 100);
        var call = unstoredWhichMustWait();

        follow(onItsWay);
        assertThat(call.get()).containsExactly(0L);
    }

    @Test
    void whatCameBeforeThisReplicaStartedIsLeftToTheProjector() throws Exception {
        publish(RUN, 100);
        tail.beginAt(Map.of(PARTITION, end.get()));
        follow(publish(RUN, 100));
        var call = unstoredWhichMustWait();

        projected.set(1);
        assertThat(call.get()).containsExactly(1L);
    }

    @Test
    void whatDoesNotFitInMemoryIsLeftToTheProjector() throws Exception {
        List.of(RUN, RUN, RUN).forEach(run -> follow(publish(run, 30 << 20)));
        var call = unstoredWhichMustWait();

        projected.set(1);
        assertThat(call.get()).containsExactly(1L, 2L);
    }
}
