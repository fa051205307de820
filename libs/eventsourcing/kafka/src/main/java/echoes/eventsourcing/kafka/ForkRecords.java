package echoes.eventsourcing.kafka;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Fork;
import echoes.eventsourcing.PreviousSeqs;
import echoes.eventsourcing.RunId;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A fork as Kafka records: one request that every deciding service reads, and a notice from each when it has copied. */
public final class ForkRecords {
    static final String EVERY_SERVICE = "all";

    private static final String COPIED = "ForkCopied";

    public record Copied(RunId fork, String service) {}

    private ForkRecords() {}

    /** Writes the request as the new run's first event, with headers that say which run to copy and how far. */
    public static ProducerRecord<byte[], byte[]> write(Fork fork) {
        Map<String, Object> attributes = CloudEvents.attributesOf(fork.first());
        attributes.put("target", EVERY_SERVICE);
        attributes.put("forkof", fork.run());
        attributes.put("forkat", fork.seq());
        attributes.put("forkheads", fork.heads());
        return WireFormat.write(
                Topics.COMMANDS,
                fork.run().toString(),
                attributes,
                "application/json",
                fork.first().body());
    }

    static Fork read(CloudEventHeaders attributes, EventEnvelope first) {
        return new Fork(
                RunId.parse(attributes.text("forkof")),
                attributes.number("forkat"),
                PreviousSeqs.parse(attributes.text("forkheads")),
                first);
    }

    public static ProducerRecord<byte[], byte[]> write(Copied copied) {
        Map<String, Object> attributes = CloudEvents.required(copied.fork().toString(), copied.service(), COPIED);
        return WireFormat.writeNotice(copied.fork().value(), attributes, "");
    }

    /** Empty for a notice of another kind. */
    public static Optional<Copied> readCopied(ConsumerRecord<byte[], byte[]> notice) {
        return WireFormat.typeOf(notice).equals(COPIED)
                ? Optional.of(new Copied(
                        RunId.parse(WireFormat.keyOf(notice)), new CloudEventHeaders(notice.headers()).service()))
                : Optional.empty();
    }
}
