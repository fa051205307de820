package echoes.eventsourcing.postgres;

import echoes.eventsourcing.kafka.BundleTopic;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * The {@code gamedata} table: every bundle of data that a run may have pinned, by its hash. It is the record, and
 * {@link BundleTopic} is its copy. Only the schema of the service that starts runs has it.
 */
public record BundleTable(Sql sql, String schema) {
    /** The table's qualified name, for a restore. It is the one table that a service fills merely by starting. */
    public String name() {
        return schema + ".gamedata";
    }

    public boolean exists() {
        return sql.number("select count(to_regclass(?))", name()) > 0;
    }

    public void add(String hash, byte[] bundle) {
        sql.update("insert into " + name() + " (hash, bundle) values (?, ?) on conflict do nothing", hash, bundle);
    }

    public Optional<byte[]> find(String hash) {
        return bundles("hash = ?", hash).stream().findAny();
    }

    /** A record for every stored bundle that the topic lacks. */
    public List<ProducerRecord<byte[], byte[]>> missingFrom(BundleTopic topic) {
        return bundles("hash <> all (?)", topic.all().keySet()).stream()
                .map(BundleTopic::record)
                .toList();
    }

    private List<byte[]> bundles(String condition, Object parameter) {
        return sql.list(row -> row.getBytes(1), "select bundle from " + name() + " where " + condition, parameter);
    }
}
