package echoes.eventsourcing.kafka;

import echoes.eventsourcing.ContentHash;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.producer.ProducerRecord;

/** The compacted topic of game data bundles. A bundle is named by its hash, so a record that differs is ignored. */
public final class BundleTopic {
    private final Cluster cluster;

    public BundleTopic(Cluster cluster) {
        this.cluster = cluster;
    }

    public static ProducerRecord<byte[], byte[]> record(byte[] bundle) {
        String hash = ContentHash.of(bundle);
        return WireFormat.write(
                Topics.GAMEDATA, hash, CloudEvents.attributesOfBundle(hash), "application/json", bundle);
    }

    public Map<String, byte[]> all() {
        Map<String, byte[]> bundles = new TreeMap<>();
        TopicScan.read(cluster, Topics.GAMEDATA, record -> {
            if (record.key() != null
                    && record.value() != null
                    && ContentHash.of(record.value()).equals(WireFormat.keyOf(record))) {
                bundles.put(WireFormat.keyOf(record), record.value());
            }
        });
        return bundles;
    }

    /** A bundle is published before any run that pins it, so one that is missing is damage, not delay. */
    public byte[] fetch(String hash) {
        byte[] bundle = all().get(hash);
        if (bundle == null) {
            throw new IllegalStateException("The game data " + hash + " is not on " + Topics.GAMEDATA);
        }
        return bundle;
    }
}
