package echoes.eventsourcing.quarkus;

import io.micrometer.core.instrument.Metrics;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerInterceptor;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** Counts the records that Kafka did not take, by the error, even if their sender has stopped waiting. */
public final class SendFailures implements ProducerInterceptor<byte[], byte[]> {
    @Override
    public void onAcknowledgement(RecordMetadata record, @Nullable Exception failure) {
        if (failure != null) {
            // Kafka makes this object, so the registry cannot be injected. Quarkus's is the global one.
            Metrics.counter(
                            "echoes.kafka.send.failures",
                            "error",
                            failure.getClass().getSimpleName())
                    .increment();
        }
    }

    @Override
    public ProducerRecord<byte[], byte[]> onSend(ProducerRecord<byte[], byte[]> record) {
        return record;
    }

    @Override
    public void configure(Map<String, ?> options) {}

    @Override
    public void close() {}
}
