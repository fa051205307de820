package echoes.analysis.stream;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.tools.ProgressListener;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;

/** Between cells and the CloudEvents binary mode. */
final class KafkaRecords {
    private static final byte[] NO_KEY = {};
    private static final Map<Column, String> HEADERS = new EnumMap<>(Column.class);
    private static final Map<String, Column> COLUMNS = new HashMap<>();

    static {
        for (Column column : Column.ALL) {
            if (column != Column.DATA) {
                HEADERS.put(column, "ce_" + column.key());
                COLUMNS.put("ce_" + column.key(), column);
            }
        }
    }

    private KafkaRecords() {}

    static ConsumerRecord<byte[], byte[]> of(Cells cells) {
        var record = new ConsumerRecord<>(Topics.EVENTS, 0, 0, NO_KEY, cells.required(Column.DATA));
        HEADERS.forEach((column, name) -> record.headers().add(name, cells.get(column)));
        return record;
    }

    /** Leaves out what is not an event, as the services do, so that it cannot take a real event's seq. */
    static List<Row> rows(List<ConsumerRecord<byte[], byte[]>> records, Set<RunId> only, ProgressListener progress) {
        Set<String> keys = only.stream().map(RunId::toString).collect(Collectors.toSet());
        List<Row> rows = new ArrayList<>(records.size());
        for (ConsumerRecord<byte[], byte[]> record : records) {
            try {
                if (keys.isEmpty() || (record.key() != null && keys.contains(WireFormat.keyOf(record)))) {
                    rows.add(row(record));
                }
            } catch (IllegalArgumentException notAnEvent) {
                progress.note("Left out partition %d, offset %d, which is not an event: %s"
                        .formatted(record.partition(), record.offset(), notAnEvent.getMessage()));
            }
        }
        return rows;
    }

    private static Row row(ConsumerRecord<byte[], byte[]> record) {
        Cells cells = new Cells();
        for (Header header : record.headers()) {
            Column column = COLUMNS.get(header.key());
            if (column != null) {
                cells.set(column, header.value());
            }
        }
        cells.set(Column.DATA, record.value());
        EventDataCheck.check(cells);
        return Row.of(cells);
    }
}
