package echoes.eventsourcing.kafka;

import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.EventLog;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.Rejected;
import echoes.eventsourcing.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.InvalidRecordException;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;

/** Publishes through one idempotent producer, which keeps each partition's order. */
public final class KafkaLog implements EventLog {
    private static final System.Logger LOG = System.getLogger(KafkaLog.class.getName());

    private final Producer<byte[], byte[]> producer;

    public KafkaLog(Producer<byte[], byte[]> producer) {
        this.producer = producer;
    }

    @Override
    public void publish(List<EventEnvelope> events) {
        send(events.stream().map(WireFormat::write).toList());
    }

    @Override
    public void refuse(CommandEnvelope envelope, Refusal refusal) {
        var _ = producer.send(WireFormat.write(envelope, refusal), (_, failure) -> {
            if (failure != null) {
                LOG.log(System.Logger.Level.WARNING, "A notice was not sent: " + failure);
            }
        });
    }

    /** Returns once every record is durable, and otherwise throws {@link Unavailable} or {@link Rejected}. */
    public void send(List<ProducerRecord<byte[], byte[]>> records) {
        List<Future<RecordMetadata>> sent = new ArrayList<>(records.size());
        for (ProducerRecord<byte[], byte[]> record : records) {
            Future<RecordMetadata> result = producer.send(record);
            if (result.isDone()) {
                // A record that failed at once must stop those behind it.
                await(result);
            }
            sent.add(result);
        }
        sent.forEach(KafkaLog::await);
    }

    private static void await(Future<RecordMetadata> result) {
        try {
            Unavailable.await(result, "Kafka did not take the records");
        } catch (Unavailable failure) {
            Throwable cause = failure.getCause();
            throw cause instanceof RecordTooLargeException
                            || cause instanceof RecordBatchTooLargeException
                            || cause instanceof InvalidRecordException
                    ? new Rejected("Kafka", cause)
                    : failure;
        }
    }
}
