package echoes.eventsourcing.kafka;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.eventsourcing.Rejected;
import echoes.eventsourcing.Unavailable;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.MockProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.errors.NotEnoughReplicasException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.junit.jupiter.api.Test;

class KafkaLogTest {
    @Test
    void aRecordThatCanNeverBeTakenIsNotAnOutage() {
        assertThatThrownBy(() -> sendFailingWith(new RecordTooLargeException("too large")))
                .isInstanceOf(Rejected.class)
                .hasMessage("Kafka rejected the data: too large");
        assertThatThrownBy(() -> sendFailingWith(new NotEnoughReplicasException("one of two")))
                .isInstanceOf(Unavailable.class)
                .hasRootCauseMessage("one of two");
    }

    private static void sendFailingWith(Exception failure) {
        new KafkaLog(new MockProducer<>() {
                    @Override
                    public synchronized Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record) {
                        return CompletableFuture.failedFuture(failure);
                    }
                })
                .send(List.of(new ProducerRecord<>(Topics.EVENTS, new byte[1])));
    }
}
