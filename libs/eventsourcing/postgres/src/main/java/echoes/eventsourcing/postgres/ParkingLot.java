package echoes.eventsourcing.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import echoes.eventsourcing.ContentHash;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Topics;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/**
 * The {@code parked} table: records that could not be read or decided, byte for byte, with the reason. One that is marked
 * is due another try. One thread at a time may use it.
 */
public final class ParkingLot {
    static final String RECORD = "topic, partition, \"offset\", key, value, header_names, header_values";

    private static final String PARK = """
            insert into parked (topic, partition, "offset", run_id, seq, key, header_names, header_values, value, reason, id)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            on conflict (id) do update
            set reason = excluded.reason, run_id = excluded.run_id, seq = excluded.seq, resend = false""";
    private static final String OWNED = "topic || '-' || partition = any (?)";
    /** The order by topic puts an event before the command that answers it, which has the same seq. */
    private static final String DUE = "select " + RECORD + ", id from parked where resend and " + OWNED
            + " order by run_id, seq, topic desc, \"offset\" limit 500";

    private static final String BEHIND =
            "update parked set resend = true where run_id = any (?::text[]::uuid[]) and topic = '" + Topics.EVENTS
                    + "' and not resend";

    private final Sql database;
    /** False while no run has a parked record, which saves each batch a statement. */
    private boolean holdsRuns = true;

    public ParkingLot(Sql database) {
        this.database = database;
    }

    /** Returns the record's id. */
    public String park(ConsumerRecord<byte[], byte[]> record, @Nullable Position position, String reason) {
        List<Header> headers = List.of(record.headers().toArray());
        String id = idOf(record);
        holdsRuns |= position != null;
        database.update(
                PARK,
                record.topic(),
                record.partition(),
                record.offset(),
                position == null ? null : position.run().value(),
                position == null ? null : position.seq(),
                record.key(),
                headers.stream().map(header -> header.key().getBytes(UTF_8)).toArray(byte[][]::new),
                headers.stream().map(Header::value).toArray(byte[][]::new),
                record.value(),
                // A reason may quote the record, and PostgreSQL's text cannot hold a NUL.
                reason.replace('\0', '?'),
                id);
        return id;
    }

    /** Marks the parked events of these inputs' runs for another try, since they may have been waiting for these inputs. */
    public void markEventsBehind(Collection<Input> handled) {
        if (holdsRuns && !handled.isEmpty()) {
            database.update(BEHIND, handled.stream().map(Input::run).collect(toSet()));
        }
    }

    public void markPartitions(Set<TopicPartition> partitions) {
        database.update("update parked set resend = true where " + OWNED, partitions);
    }

    /** Returns the records that are due another try, keyed by id, with each run's in seq order. */
    public Map<String, ConsumerRecord<byte[], byte[]>> due(Set<TopicPartition> partitions) {
        holdsRuns =
                database.number("select count(*) from (select from parked where run_id is not null limit 1) one") > 0;
        Map<String, ConsumerRecord<byte[], byte[]>> records = new LinkedHashMap<>();
        database.list(row -> Map.entry(row.getString("id"), record(row)), DUE, partitions)
                .forEach(entry -> records.put(entry.getKey(), entry.getValue()));
        return records;
    }

    public void release(Set<String> tried, Set<String> parkedAgain) {
        database.update(
                "delete from parked where id = any (?)",
                tried.stream().filter(id -> !parkedAgain.contains(id)).toList());
    }

    /** A run's parked events. Any thread may call this. */
    public List<ConsumerRecord<byte[], byte[]>> eventsOf(RunId run) {
        return database.list(
                ParkingLot::record,
                "select " + RECORD + " from parked where run_id = ? and topic = ? limit 100",
                run.value(),
                Topics.EVENTS);
    }

    /** Any thread may call this. */
    public long count() {
        return database.number("select count(*) from parked");
    }

    /** The row must begin with {@link #RECORD}. */
    static ConsumerRecord<byte[], byte[]> record(ResultSet row) throws SQLException {
        ConsumerRecord<byte[], byte[]> record =
                new ConsumerRecord<>(row.getString(1), row.getInt(2), row.getLong(3), row.getBytes(4), row.getBytes(5));
        byte[][] names = (byte[][]) row.getArray(6).getArray();
        byte[][] values = (byte[][]) row.getArray(7).getArray();
        for (int i = 0; i < names.length; i++) {
            record.headers().add(new String(names[i], UTF_8), values[i]);
        }
        return record;
    }

    private static String idOf(ConsumerRecord<byte[], byte[]> record) {
        List<Object> parts =
                new ArrayList<>(List.of(record.topic(), record.partition(), hash(record.key()), hash(record.value())));
        record.headers()
                .forEach(header -> parts.addAll(List.of(hash(header.key().getBytes(UTF_8)), hash(header.value()))));
        return hash(parts.toString().getBytes(UTF_8)).substring(0, 16);
    }

    private static String hash(byte @Nullable [] bytes) {
        return bytes == null ? "none" : ContentHash.of(bytes);
    }
}
