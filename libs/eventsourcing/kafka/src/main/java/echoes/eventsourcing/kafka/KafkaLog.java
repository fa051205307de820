package echoes.eventsourcing.kafka;

import echoes.eventsourcing.Attempt;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.Log;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;

/** Publishes through one idempotent producer, which keeps each partition's order. */
public final class KafkaLog implements Log {
    private static final System.Logger LOG = System.getLogger(KafkaLog.class.getName());
    private static final String NOT_TAKEN = "Kafka did not take the records";

    private final Producer<byte[], byte[]> producer;

    public KafkaLog(Producer<byte[], byte[]> producer) {
        this.producer = producer;
    }

    @Override
    public void publish(List<Envelope> events) {
        send(events.stream().map(Wire::write).toList());
    }

    @Override
    public void refuse(Attempt attempt, Refusal refusal) {
        announce(Wire.write(attempt, refusal));
    }

    /** Returns once every record is durable, and otherwise throws {@link Unavailable}. */
    public void send(List<ProducerRecord<byte[], byte[]>> records) {
        List<Future<RecordMetadata>> sent = new ArrayList<>(records.size());
        for (ProducerRecord<byte[], byte[]> record : records) {
            Future<RecordMetadata> result = producer.send(record);
            if (result.isDone()) {
                // A record that failed at once must stop those behind it.
                Unavailable.await(result, NOT_TAKEN);
            }
            sent.add(result);
        }
        sent.forEach(result -> Unavailable.await(result, NOT_TAKEN));
    }

    /** Sends without waiting. */
    public void announce(ProducerRecord<byte[], byte[]> notice) {
        var _ = producer.send(notice, (_, failure) -> {
            if (failure != null) {
                LOG.log(System.Logger.Level.WARNING, "A notice was not sent: " + failure);
            }
        });
    }
}
