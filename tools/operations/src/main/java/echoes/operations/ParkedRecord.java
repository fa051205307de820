package echoes.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A record that a service has set aside.
 *
 * @param runId unset, like {@code seq}, if the record could not be read
 */
public record ParkedRecord(
        String id,
        String service,
        String topic,
        int partition,
        long offset,
        @Nullable UUID runId,
        @Nullable Integer seq,
        String parkedAt,
        String reason) {
    /** A header or a body as text, which is for reading, and in base64, which is exact. Both are unset for a null. */
    public record Bytes(@Nullable String text, @Nullable String base64) {
        static Bytes of(byte @Nullable [] bytes) {
            return bytes == null
                    ? new Bytes(null, null)
                    : new Bytes(new String(bytes, UTF_8), Base64.getEncoder().encodeToString(bytes));
        }
    }

    public record Header(String name, Bytes value) {}

    public record Whole(ParkedRecord parked, Bytes key, List<Header> headers, Bytes value) {
        static Whole read(ResultSet row) throws SQLException {
            byte[][] names = (byte[][]) row.getArray("header_names").getArray();
            byte[][] values = (byte[][]) row.getArray("header_values").getArray();
            return new Whole(
                    ParkedRecord.read(row),
                    Bytes.of(row.getBytes("key")),
                    IntStream.range(0, names.length)
                            .mapToObj(i -> new Header(new String(names[i], UTF_8), Bytes.of(values[i])))
                            .toList(),
                    Bytes.of(row.getBytes("value")));
        }
    }

    static final String COLUMNS = "id, service, topic, partition, \"offset\", run_id, seq, parked_at, reason";

    static ParkedRecord read(ResultSet row) throws SQLException {
        return new ParkedRecord(
                row.getString("id"),
                row.getString("service"),
                row.getString("topic"),
                row.getInt("partition"),
                row.getLong("offset"),
                row.getObject("run_id", UUID.class),
                row.getObject("seq", Integer.class),
                row.getObject("parked_at", OffsetDateTime.class)
                        .toInstant()
                        .truncatedTo(ChronoUnit.SECONDS)
                        .toString(),
                row.getString("reason"));
    }
}
