package echoes.eventsourcing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ethlo.time.ITU;
import java.time.Instant;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Reads a record's CloudEvents headers. It throws for anything that a journal could not store. */
record CloudEventHeaders(Headers headers) {
    static final String PREFIX = "ce_";

    private static final int MAX_TEXT_BYTES = 32_768;
    private static final Instant LATEST = Instant.parse("9999-12-31T00:00:00Z");

    static String storable(String what, byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (bytes.length > MAX_TEXT_BYTES || text.indexOf(0) >= 0) {
            throw new IllegalArgumentException(what + " is over " + MAX_TEXT_BYTES + " bytes or holds a NUL");
        }
        return text;
    }

    @Nullable
    String optional(String name) {
        Header header = headers.lastHeader(PREFIX + name);
        return header == null || header.value() == null ? null : storable(header.key(), header.value());
    }

    String text(String name) {
        String text = optional(name);
        if (text == null) {
            throw new IllegalArgumentException("The header " + PREFIX + name + " is missing");
        }
        return text;
    }

    int number(String name) {
        int number = Integer.parseInt(text(name));
        if (number < 0) {
            throw new IllegalArgumentException("The header " + PREFIX + name + " is negative");
        }
        return number;
    }

    Instant time() {
        Instant time = ITU.parseDateTime(text("time")).toInstant();
        if (time.isBefore(Instant.EPOCH) || time.isAfter(LATEST)) {
            throw new IllegalArgumentException("The time " + time + " is out of range");
        }
        return time;
    }

    String service() {
        String source = text("source");
        if (!source.startsWith(CloudEvents.SOURCE_PREFIX)) {
            throw new IllegalArgumentException("The source " + source + " is not a service");
        }
        return source.substring(CloudEvents.SOURCE_PREFIX.length());
    }
}
