package echoes.eventsourcing.kafka;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.PreviousSeqs;
import echoes.eventsourcing.RunId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An event's CloudEvents 1.0 attributes, which are the same in Kafka's headers and in an export. */
public final class CloudEvents {
    static final String SOURCE_PREFIX = "/echoes/";

    private CloudEvents() {}

    /** Values are strings and integers. */
    public static Map<String, Object> attributesOf(EventEnvelope event) {
        Map<String, Object> attributes = required(event.run() + ":" + event.seq(), event.source(), event.type());
        attributes.put("subject", event.run().toString());
        attributes.put("time", event.time().toString());
        attributes.put("seq", event.seq());
        attributes.put("schemaversion", event.schemaVersion());
        attributes.put("rulesversion", event.rulesVersion());
        attributes.put("cause", event.cause());
        attributes.put("foldedby", String.join(",", event.foldedBy()));
        attributes.put("previous", event.previous().toString());
        attributes.put("traceparent", event.traceparent());
        if (event.next() != null) {
            attributes.put("next", event.next().holder());
        }
        if (event.command() != null) {
            attributes.put("command", event.command());
        }
        return attributes;
    }

    public static Map<String, Object> attributesOfBundle(String hash) {
        return required(hash, "player", "GameDataPublished");
    }

    /** The attributes that every CloudEvent has. */
    public static Map<String, Object> required(String id, String service, String type) {
        Map<String, Object> attributes = new LinkedHashMap<>();
        attributes.put("specversion", "1.0");
        attributes.put("id", id);
        attributes.put("source", SOURCE_PREFIX + service);
        attributes.put("type", type);
        return attributes;
    }

    static EventEnvelope envelope(CloudEventHeaders attributes, byte[] body) {
        if (attributes.number("seq") == 0) {
            throw new IllegalArgumentException("An event's seq is at least 1");
        }
        String next = attributes.optional("next");
        return new EventEnvelope(
                RunId.parse(attributes.text("subject")),
                attributes.number("seq"),
                attributes.service(),
                attributes.text("type"),
                attributes.number("schemaversion"),
                attributes.number("rulesversion"),
                attributes.time(),
                attributes.number("cause"),
                next == null ? null : new NextWriter(next),
                attributes.optional("command"),
                List.of(attributes.text("foldedby").split(",", -1)),
                PreviousSeqs.parse(attributes.text("previous")),
                attributes.text("traceparent"),
                body);
    }
}
