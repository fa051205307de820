package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.ContentHash;
import echoes.eventsourcing.kafka.BundleTopic;
import io.quarkus.arc.properties.UnlessBuildProperty;
import io.smallrye.common.annotation.Blocking;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Follows the game data topic, so that a bundle is at hand before the first run that pins it. */
@Singleton
@UnlessBuildProperty(name = "mp.messaging.incoming.gamedata.enabled", stringValue = "false", enableIfMissing = true)
public final class BundleFollower {
    private final Map<String, byte[]> bundles = new ConcurrentHashMap<>();
    private final BundleTopic topic;

    BundleFollower(BundleTopic topic) {
        this.topic = topic;
    }

    /** A bundle is kept under the hash of its own bytes, so a bad record cannot take the place of a good one. */
    @Incoming("gamedata")
    @Blocking
    void keep(ConsumerRecord<byte[], byte[]> record) {
        if (record.value() != null) {
            bundles.put(ContentHash.of(record.value()), record.value());
        }
    }

    /** Only a read to the topic's end can tell a bundle that is late from one that is missing. */
    public byte[] fetch(String hash) {
        byte[] bundle = bundles.get(hash);
        return bundle != null ? bundle : topic.fetch(hash);
    }
}
