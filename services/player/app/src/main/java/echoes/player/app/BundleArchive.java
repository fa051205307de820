package echoes.player.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.quarkus.ServiceDatabase;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;

/** Every bundle of game data that a run may have pinned. This table is the record, and the topic its copy. */
@Singleton
final class BundleArchive {
    private final ServiceDatabase database;
    private final BundleTopic topic;
    private final KafkaLog log;

    BundleArchive(ServiceDatabase database, BundleTopic topic, KafkaLog log) {
        this.database = database;
        this.topic = topic;
        this.log = log;
    }

    /** Stores the bundle, and publishes every stored one that the topic lacks. */
    void keepAndPublish(Bundle bundle) {
        database.run("insert into gamedata (hash, bundle) values (?, ?) on conflict do nothing", statement -> {
            statement.setString(1, bundle.hash());
            statement.setBytes(2, bundle.json().getBytes(UTF_8));
            return statement.executeUpdate();
        });
        List<byte[]> unpublished =
                bundles("hash <> all (?)", topic.all().keySet().toArray(String[]::new));
        log.send(unpublished.stream().map(BundleTopic::record).toList());
    }

    byte[] fetch(String hash) {
        return bundles("hash = ?", hash).stream()
                .findAny()
                .orElseThrow(() -> new IllegalStateException("The game data " + hash + " is not stored"));
    }

    private List<byte[]> bundles(String condition, Object parameter) {
        return database.run("select bundle from gamedata where " + condition, statement -> {
            statement.setObject(1, parameter);
            List<byte[]> found = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    found.add(rows.getBytes(1));
                }
            }
            return found;
        });
    }
}
