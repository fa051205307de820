package echoes.eventsourcing;

import java.util.UUID;
import java.util.regex.Pattern;

/** Names one stream of events. It is the key in Kafka and in every journal, and never part of an event's body. */
public record RunId(UUID value) {
    /** A UUID as people may give one. {@link UUID#fromString} also takes one that has lost digits. */
    public static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /** Throws {@link IllegalArgumentException} for text that is not a UUID. */
    public static RunId parse(String text) {
        return new RunId(UUID.fromString(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
