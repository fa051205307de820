package echoes.eventsourcing.postgres;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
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
