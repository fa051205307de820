package echoes.eventsourcing.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetCommitCallback;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class GroupReaderTest {
    private static final TopicPartition PARTITION = new TopicPartition("events", 0);

    private final Map<TopicPartition, OffsetAndMetadata> committed = new HashMap<>();
    private final List<String> heard = new ArrayList<>();
    private boolean putOutOfGroup;
    private final MockConsumer<byte[], byte[]> consumer = new MockConsumer<>("earliest") {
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

    private GroupReader joined(Duration commitEvery) {
        GroupReader reader = new GroupReader(consumer, List.of("events"), commitEvery, new GroupReader.Listener() {
            @Override
            public void assigned(Set<TopicPartition> all) {
                heard.add("has " + all.size());
            }

            @Override
            public void revoked(boolean stillInGroup) {
                heard.add("revoked");
            }
        });
        consumer.updateBeginningOffsets(Map.of(PARTITION, 0L));
        consumer.rebalance(List.of(PARTITION));
        return reader;
    }

    private void arrives(long offset) {
        consumer.addRecord(new ConsumerRecord<>("events", 0, offset, new byte[0], new byte[0]));
    }

    @Test
    void aBatchIsCommittedOnlyOnceItsWorkHasSucceeded() {
        GroupReader reader = joined(Duration.ZERO);
        arrives(0);
        reader.read(_ -> assertThat(committed).isEmpty());
        arrives(1);

        assertThatThrownBy(() -> reader.read(_ -> {
                    throw new IllegalStateException("half done");
                }))
                .hasMessage("half done");
        reader.close();

        assertThat(committed).isEqualTo(Map.of(PARTITION, new OffsetAndMetadata(1)));
    }

    @Test
    void aFailedCommitIsMadeAgainThoughNothingElseArrives() {
        GroupReader reader = joined(Duration.ZERO);
        putOutOfGroup = true;
        arrives(0);
        reader.read(_ -> {});
        assertThat(committed).isEmpty();

        putOutOfGroup = false;
        reader.read(_ -> {});

        assertThat(committed).containsEntry(PARTITION, new OffsetAndMetadata(1));
    }

    @Test
    void whatIsFinishedIsCommittedAsThePartitionGoes() {
        GroupReader reader = joined(Duration.ofHours(1));
        for (int offset = 0; offset < 2; offset++) {
            arrives(offset);
            reader.read(_ -> {});
        }
        assertThat(committed).containsEntry(PARTITION, new OffsetAndMetadata(1));

        consumer.rebalance(List.of());

        assertThat(committed).containsEntry(PARTITION, new OffsetAndMetadata(2));
        assertThat(heard).containsExactly("has 1", "revoked", "has 0");
    }

    @Test
    void aMemberThatWasPutOutNeverCommitsItsOldOffsetsLater() {
        GroupReader reader = joined(Duration.ZERO);
        putOutOfGroup = true;
        arrives(0);
        reader.read(_ -> {});
        consumer.rebalance(List.of());

        putOutOfGroup = false;
        reader.read(_ -> {});
        reader.close();

        assertThat(committed).isEmpty();
    }
}
