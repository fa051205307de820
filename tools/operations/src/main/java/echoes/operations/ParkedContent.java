package echoes.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.eventsourcing.postgres.ParkedRecord;
import echoes.eventsourcing.postgres.ParkedTables;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parked record with its bytes, as {@code parked show} prints it. */
public record ParkedContent(ParkedRecord parked, Bytes key, List<NamedBytes> headers, Bytes value) {
    /** A header or a body as text, which is for reading, and in base64, which is exact. Both are unset for a null. */
    public record Bytes(@Nullable String text, @Nullable String base64) {
        static Bytes of(byte @Nullable [] bytes) {
            return bytes == null
                    ? new Bytes(null, null)
                    : new Bytes(new String(bytes, UTF_8), Base64.getEncoder().encodeToString(bytes));
        }
    }

    public record NamedBytes(String name, Bytes value) {}

    static ParkedContent of(ParkedTables.Stored stored) {
        return new ParkedContent(
                stored.parked(),
                Bytes.of(stored.record().key()),
                Stream.of(stored.record().headers().toArray())
                        .map(header -> new NamedBytes(header.key(), Bytes.of(header.value())))
                        .toList(),
                Bytes.of(stored.record().value()));
    }
}
