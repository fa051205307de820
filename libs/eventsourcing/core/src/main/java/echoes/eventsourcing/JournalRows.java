package echoes.eventsourcing;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;

/** An event as a row of a {@code journal} table, for the services and for the tools that read their journals. */
public final class JournalRows {
    public static final String COLUMNS = """
            run_id, seq, source, type, schema_version, rules_version, time, cause, next, command, folded_by, previous,
            traceparent, body""";

    private JournalRows() {}

    public static Envelope read(ResultSet row) throws SQLException {
        String next = row.getString("next");
        return new Envelope(
                new RunId(row.getObject("run_id", UUID.class)),
                row.getInt("seq"),
                row.getString("source"),
                row.getString("type"),
                row.getInt("schema_version"),
                row.getInt("rules_version"),
                row.getObject("time", OffsetDateTime.class).toInstant(),
                row.getInt("cause"),
                next == null ? null : new Turn(next),
                row.getString("command"),
                List.of(row.getString("folded_by").split(",", -1)),
                Links.parse(row.getString("previous")),
                row.getString("traceparent"),
                row.getBytes("body"));
    }
}
