package echoes.gateway.runs;

import echoes.eventsourcing.kafka.CloudEvents;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import java.util.Optional;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** The notice that a player's token, or the sharing of a run, has ended. Gateways then check again who may see what. */
final class Revocations {
    private static final String TYPE = "AccessRevoked";

    private Revocations() {}

    static ProducerRecord<byte[], byte[]> write(UUID playerOrRun) {
        return WireFormat.write(
                Topics.NOTICES,
                playerOrRun.toString(),
                CloudEvents.required(UUID.randomUUID().toString(), "gateway", TYPE),
                "text/plain",
                new byte[0]);
    }

    /** Empty for a notice of another kind. */
    static Optional<UUID> read(ConsumerRecord<byte[], byte[]> notice) {
        return WireFormat.typeOf(notice).equals(TYPE)
                ? Optional.of(UUID.fromString(WireFormat.keyOf(notice)))
                : Optional.empty();
    }
}
