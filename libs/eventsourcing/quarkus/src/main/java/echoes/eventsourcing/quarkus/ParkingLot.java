package echoes.eventsourcing.quarkus;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.eventsourcing.Position;
import jakarta.inject.Singleton;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** The {@code parked} table: records that could not be read or decided, byte for byte, with the reason. */
@Singleton
final class ParkingLot {
    private static final String PARK = """
            insert into parked (topic, partition, "offset", run_id, seq, key, header_names, header_values, value, reason)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            on conflict (topic, partition, "offset") do update set reason = excluded.reason""";

    private final Database database;

    ParkingLot(Database database) {
        this.database = database;
    }

    void park(ConsumerRecord<byte[], byte[]> record, @Nullable Position position, String reason) {
        List<Header> headers = List.of(record.headers().toArray());
        database.run(PARK, statement -> {
            statement.setString(1, record.topic());
            statement.setInt(2, record.partition());
            statement.setLong(3, record.offset());
            statement.setObject(4, position == null ? null : position.run().value());
            statement.setObject(5, position == null ? null : position.seq());
            statement.setBytes(6, record.key());
            statement.setObject(
                    7,
                    headers.stream().map(header -> header.key().getBytes(UTF_8)).toArray(byte[][]::new));
            statement.setObject(8, headers.stream().map(Header::value).toArray(byte[][]::new));
            statement.setBytes(9, record.value());
            // A reason may quote the record, and PostgreSQL's text cannot hold a NUL.
            statement.setString(10, reason.replace('\0', '?'));
            return statement.executeUpdate();
        });
    }
}
