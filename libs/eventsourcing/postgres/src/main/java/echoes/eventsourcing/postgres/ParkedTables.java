package echoes.eventsourcing.postgres;

import echoes.eventsourcing.Position;
import echoes.eventsourcing.kafka.Topics;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Every service's {@code parked} table, for operators. A record that several services parked has the same id in each. */
public record ParkedTables(Sql sql, List<String> schemas) {
    public record Stored(ParkedRecord parked, ConsumerRecord<byte[], byte[]> record) {}

    public long count() {
        return sql.number("select count(*)" + fromAll());
    }

    public List<String> ids() {
        return sql.list(row -> row.getString(1), "select distinct id" + fromAll());
    }

    public List<ParkedRecord> oldest(int most) {
        return sql.list(
                ParkedRecord::read,
                "select " + ParkedRecord.COLUMNS + fromAll() + "order by parked_at, id, service limit ?",
                most);
    }

    public List<ParkedRecord> find(List<String> ids) {
        return sql.list(ParkedRecord::read, "select " + ParkedRecord.COLUMNS + fromAll() + "where id = any (?)", ids);
    }

    /** As {@link #find}, with the bytes of each record. */
    public List<Stored> load(List<String> ids) {
        return sql.list(
                row -> new Stored(ParkedRecord.read(row), ParkingLot.record(row)),
                "select " + ParkingLot.RECORD + ", " + ParkedRecord.COLUMNS + fromAll()
                        + "where id = any (?) order by id, service",
                ids);
    }

    /** For each run, the earliest seq that those of the records that are commands answer. An unreadable one counts by its key. */
    public List<Position> earliestCommands(List<String> ids) {
        return sql.list(JournalRows::position, """
                select run::uuid, min(after) from (
                    select coalesce(run_id::text, encode(key, 'escape')) run, coalesce(seq, 0) after %s
                    where id = any (?) and topic = ?) commands
                where pg_input_is_valid(run, 'uuid') group by 1""".formatted(fromAll()), ids, Topics.COMMANDS);
    }

    /** Asks the services to try the records again. */
    public void markForResend(List<String> ids) {
        sql.updateEach(schemas, "update %1$s.parked set resend = true where id = any (?)", ids);
    }

    public boolean anyAwaitsResend(List<String> ids) {
        return sql.number("select count(*)" + fromAll() + "where resend and id = any (?)", ids) > 0;
    }

    public void delete(List<String> ids) {
        sql.updateEach(schemas, "delete from %1$s.parked where id = any (?)", ids);
    }

    private String fromAll() {
        return " from " + Sql.union(schemas, "select '%1$s' service, * from %1$s.parked") + " parked ";
    }
}
