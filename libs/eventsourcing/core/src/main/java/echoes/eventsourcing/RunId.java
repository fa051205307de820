package echoes.eventsourcing;

import java.util.UUID;

/** Names one stream of events. It is the key in Kafka and in every journal, and never part of an event's body. */
public record RunId(UUID value) {
    /** Throws {@link IllegalArgumentException} for text that is not a UUID. */
    public static RunId parse(String text) {
        return new RunId(UUID.fromString(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
