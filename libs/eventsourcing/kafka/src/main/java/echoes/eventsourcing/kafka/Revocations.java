package echoes.eventsourcing.kafka;

import java.util.Optional;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** The notice that a player's token, or the sharing of a run, has ended. Gateways then check again who may see what. */
public final class Revocations {
    private static final String TYPE = "AccessRevoked";

    private Revocations() {}

    public static ProducerRecord<byte[], byte[]> write(UUID playerOrRun) {
        return WireFormat.write(
                Topics.NOTICES,
                playerOrRun.toString(),
                CloudEvents.required(UUID.randomUUID().toString(), "gateway", TYPE),
                "text/plain",
                new byte[0]);
    }

    /** Empty for a notice of another kind. */
    public static Optional<UUID> read(ConsumerRecord<byte[], byte[]> notice) {
        return WireFormat.typeOf(notice).equals(TYPE)
                ? Optional.of(UUID.fromString(WireFormat.keyOf(notice)))
                : Optional.empty();
    }
}
