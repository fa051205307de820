package echoes.player.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.Services;
import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.postgres.BundleTable;
import echoes.eventsourcing.quarkus.ServiceDatabase;
import io.smallrye.reactive.messaging.MutinyEmitter;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.reactive.messaging.Channel;

/** Every bundle of game data that a run may have pinned. This table is the record, and the topic its copy. */
@Singleton
final class BundleArchive {
    private final BundleTable table;
    private final BundleTopic topic;

    /** Looked up late, since the warm-up needs this bean before the channels are connected. */
    private final Instance<MutinyEmitter<ProducerRecord<byte[], byte[]>>> emitter;

    BundleArchive(
            ServiceDatabase database,
            BundleTopic topic,
            @Channel("bundles") Instance<MutinyEmitter<ProducerRecord<byte[], byte[]>>> emitter) {
        this.table = new BundleTable(database, Services.PLAYER);
        this.topic = topic;
        this.emitter = emitter;
    }

    /** Stores the bundle, and publishes every stored one that the topic lacks. */
    void keepAndPublish(Bundle bundle) {
        table.add(bundle.hash(), bundle.json().getBytes(UTF_8));
        for (ProducerRecord<byte[], byte[]> missing : table.missingFrom(topic)) {
            Unavailable.await(
                    emitter.get().send(missing).subscribeAsCompletionStage(), "Kafka did not take the game data");
        }
    }

    byte[] fetch(String hash) {
        return table.find(hash)
                .orElseThrow(() -> new IllegalStateException("The game data " + hash + " is not stored"));
    }
}
