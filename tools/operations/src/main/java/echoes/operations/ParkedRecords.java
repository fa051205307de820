package echoes.operations;

import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.stack.StackFailure;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.apache.kafka.clients.producer.Producer;

/** Every service's parked records. A record that several services parked has the same id in each. */
public record ParkedRecords(Installation installation) {
    public static final int MAX_LISTED = 1000;

    private static final String ALL =
            SqlSession.overAllServices("select '%1$s' service, * from %1$s.parked") + " parked";
    private static final String REAL_EVENT = "topic = '" + Topics.EVENTS + "' and exists (select from "
            + MergedJournals.WRITTEN + " written where written.run_id = parked.run_id and written.seq = parked.seq"
            + " and (service = 'gateway' or service = any (string_to_array(written.folded_by, ','))))";

    public long count() throws SQLException {
        return installation.sql.number("select count(*) from " + ALL);
    }

    public List<ParkedRecord> oldest() throws SQLException {
        return installation.sql.list(
                ParkedRecord::read,
                "select " + ParkedRecord.COLUMNS + " from " + ALL + " order by parked_at, id, service limit "
                        + MAX_LISTED);
    }

    public List<String> ids() throws SQLException {
        return installation.sql.list(row -> row.getString(1), "select distinct id from " + ALL);
    }

    public List<ParkedRecord.Whole> show(List<String> ids) throws SQLException {
        requireAll(ids);
        return installation.sql.list(
                ParkedRecord.Whole::read, "select * from " + ALL + " where id = any (?) order by id, service", ids);
    }

    /** Has the services try the records again, each run's in seq order. Returns how many are still parked. */
    public long resend(List<String> ids) throws SQLException, InterruptedException {
        requireAll(ids);
        installation.sql.updateAllServices("update %1$s.parked set resend = true where id = any (?)", ids);
        Polling.until(
                Duration.ofMinutes(1),
                "the records are marked, but some service has not tried them",
                () -> installation.sql.number("select count(*) from " + ALL + " where resend and id = any (?)", ids)
                        == 0);
        return installation.sql.number("select count(distinct id) from " + ALL + " where id = any (?)", ids);
    }

    public void discard(List<String> ids) throws SQLException {
        requireAll(ids);
        List<String> needed = installation.sql.list(
                row -> row.getString(1),
                "select id from " + ALL + " where id = any (?) and " + REAL_EVENT + " limit 1",
                ids);
        if (!needed.isEmpty()) {
            throw new StackFailure(needed.getFirst()
                    + " stands for an event of a run, so it stays until it is journaled; resend it, or run republish");
        }
        // A command may be a repeat whose decision was stored and never published. One that is unreadable still has its
        // key.
        List<MergedJournals.Span> decisions = installation.sql.list(
                row -> new MergedJournals.Span(row.getObject(1, UUID.class), row.getInt(2), Integer.MAX_VALUE),
                "select run::uuid, min(after) from (select coalesce(run_id::text, encode(key, 'escape')) run, coalesce(seq, 0) after from "
                        + ALL
                        + " where id = any (?) and topic = ?) commands where pg_input_is_valid(run, 'uuid') group by 1",
                ids,
                Topics.COMMANDS);
        try (Producer<byte[], byte[]> producer = installation.kafka.producer()) {
            new MergedJournals(installation).publish(decisions, new KafkaLog(producer), _ -> {});
        }
        installation.sql.updateAllServices("delete from %1$s.parked where id = any (?)", ids);
    }

    private void requireAll(List<String> ids) throws SQLException {
        Set<String> parked = new HashSet<>(ids());
        for (String id : ids) {
            if (!parked.contains(id)) {
                throw new StackFailure("no parked record has the id " + id);
            }
        }
    }
}
