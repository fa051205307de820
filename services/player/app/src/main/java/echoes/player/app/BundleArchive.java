package echoes.player.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.Services;
import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.postgres.BundleTable;
import echoes.eventsourcing.quarkus.ServiceDatabase;
import jakarta.inject.Singleton;

/** Every bundle of game data that a run may have pinned. This table is the record, and the topic its copy. */
@Singleton
final class BundleArchive {
    private final BundleTable table;
    private final BundleTopic topic;
    private final KafkaLog log;

    BundleArchive(ServiceDatabase database, BundleTopic topic, KafkaLog log) {
        this.table = new BundleTable(database, Services.PLAYER);
        this.topic = topic;
        this.log = log;
    }

    /** Stores the bundle, and publishes every stored one that the topic lacks. */
    void keepAndPublish(Bundle bundle) {
        table.add(bundle.hash(), bundle.json().getBytes(UTF_8));
        table.publishMissing(topic, log);
    }

    byte[] fetch(String hash) {
        return table.find(hash)
                .orElseThrow(() -> new IllegalStateException("The game data " + hash + " is not stored"));
    }
}
