package echoes.eventsourcing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Events, commands and refusals as Kafka records, in the CloudEvents binary mode. Reading throws for a bad record. */
public final class WireFormat {
    public record RefusedAttempt(UUID attempt, Refusal refusal) {}

    private static final int COMMAND_SCHEMA_VERSION = 1;
    private static final String REFUSAL = "CommandRefused";
    private static final String JOURNALED = "echoes-journaled";
    private static final String JSON = "application/json";

    private WireFormat() {}

    public static ProducerRecord<byte[], byte[]> write(EventEnvelope event) {
        return write(Topics.EVENTS, event.run().toString(), CloudEvents.attributesOf(event), JSON, event.body());
    }

    /** Marks an event as journaled already. A service would otherwise take it for a repeat, and publish its decision again. */
    public static ProducerRecord<byte[], byte[]> writeJournaled(EventEnvelope event) {
        ProducerRecord<byte[], byte[]> record = write(event);
        record.headers().add(JOURNALED, "true".getBytes(UTF_8));
        return record;
    }

    public static ProducerRecord<byte[], byte[]> write(CommandEnvelope attempt, String sender) {
        Map<String, Object> attributes = CloudEvents.required(attempt.id().toString(), sender, "Command");
        attributes.put("subject", attempt.run());
        attributes.put("time", attempt.time());
        attributes.put("seq", attempt.seq());
        attributes.put("schemaversion", COMMAND_SCHEMA_VERSION);
        attributes.put("target", attempt.target());
        attributes.put("traceparent", attempt.traceparent());
        return write(
                Topics.COMMANDS,
                attempt.run().toString(),
                attributes,
                JSON,
                attempt.command().getBytes(UTF_8));
    }

    static ProducerRecord<byte[], byte[]> write(CommandEnvelope attempt, Refusal refusal) {
        Map<String, Object> attributes = CloudEvents.required(attempt.id().toString(), attempt.target(), REFUSAL);
        attributes.put("code", refusal.code());
        attributes.put("retryaftermillis", refusal.retryAfterMillis());
        return writeNotice(attempt.run().value(), attributes, refusal.detail());
    }

    public static ProducerRecord<byte[], byte[]> writeNotice(UUID key, Map<String, Object> attributes, String text) {
        return write(Topics.NOTICES, key.toString(), attributes, "text/plain", text.getBytes(UTF_8));
    }

    public static ProducerRecord<byte[], byte[]> write(
            String topic, String key, Map<String, Object> attributes, String contentType, byte[] body) {
        ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(topic, key.getBytes(UTF_8), body);
        attributes.forEach((name, value) -> record.headers()
                .add(CloudEventHeaders.PREFIX + name, value.toString().getBytes(UTF_8)));
        record.headers().add("content-type", contentType.getBytes(UTF_8));
        return record;
    }

    /** Whether the service must handle the record. Only headers are read, so skipping other services' records is cheap. */
    public static boolean isFor(String service, ConsumerRecord<byte[], byte[]> record) {
        CloudEventHeaders attributes = new CloudEventHeaders(record.headers());
        if (record.topic().equals(Topics.COMMANDS)) {
            String target = attributes.text("target");
            return target.equals(service) || target.equals(ForkRecords.EVERY_SERVICE);
        }
        return Arrays.asList(attributes.text("foldedby").split(",", -1)).contains(service)
                && !attributes.service().equals(service)
                && record.headers().lastHeader(JOURNALED) == null;
    }

    public static Input readInput(ConsumerRecord<byte[], byte[]> record) {
        if (!record.topic().equals(Topics.COMMANDS)) {
            return readEvent(record);
        }
        CloudEventHeaders attributes = new CloudEventHeaders(record.headers());
        return attributes.text("target").equals(ForkRecords.EVERY_SERVICE)
                ? ForkRecords.read(attributes, readEvent(record))
                : readCommand(record);
    }

    public static EventEnvelope readEvent(ConsumerRecord<byte[], byte[]> record) {
        return CloudEvents.envelope(new CloudEventHeaders(record.headers()), body(record));
    }

    public static String typeOf(ConsumerRecord<byte[], byte[]> record) {
        return new CloudEventHeaders(record.headers()).text("type");
    }

    /** Empty for a notice of another kind. */
    public static Optional<RefusedAttempt> readRefusal(ConsumerRecord<byte[], byte[]> record) {
        if (!typeOf(record).equals(REFUSAL)) {
            return Optional.empty();
        }
        CloudEventHeaders attributes = new CloudEventHeaders(record.headers());
        Refusal refusal = new Refusal(
                attributes.text("code"), new String(body(record), UTF_8), attributes.number("retryaftermillis"));
        return Optional.of(new RefusedAttempt(UUID.fromString(attributes.text("id")), refusal));
    }

    public static String keyOf(ConsumerRecord<byte[], byte[]> record) {
        return new String(requireNonNull(record.key(), "The record has no key"), UTF_8);
    }

    private static CommandEnvelope readCommand(ConsumerRecord<byte[], byte[]> record) {
        CloudEventHeaders attributes = new CloudEventHeaders(record.headers());
        if (attributes.number("schemaversion") != COMMAND_SCHEMA_VERSION) {
            throw new IllegalArgumentException(
                    "This version does not know commands of schema version " + attributes.text("schemaversion"));
        }
        return new CommandEnvelope(
                UUID.fromString(attributes.text("id")),
                RunId.parse(attributes.text("subject")),
                attributes.number("seq"),
                attributes.text("target"),
                attributes.time(),
                attributes.text("traceparent"),
                CloudEventHeaders.storable("The command", body(record)));
    }

    private static byte[] body(ConsumerRecord<byte[], byte[]> record) {
        if (record.value() == null || record.value().length == 0) {
            throw new IllegalArgumentException("The record has no value");
        }
        return record.value();
    }
}
