package echoes.eventsourcing.quarkus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import echoes.eventsourcing.ContentHash;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.Topics;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.reactive.messaging.MutinyEmitter;
import jakarta.inject.Inject;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BundleFollowerTest {
    @Inject
    BundleFollower cache;

    @Inject
    @Channel("bundles")
    MutinyEmitter<ProducerRecord<byte[], byte[]>> topic;

    @Test
    void aBundleIsFoundAsSoonAsItIsPublishedAndThenKept() {
        byte[] bundle = "{\"new\":true}".getBytes(UTF_8);
        String hash = ContentHash.of(bundle);
        topic.sendAndAwait(new ProducerRecord<>(Topics.GAMEDATA, hash.getBytes(UTF_8), null));
        topic.sendAndAwait(BundleTopic.record(bundle));

        assertThat(cache.fetch(hash)).isEqualTo(bundle);
        await().untilAsserted(() -> assertThat(cache.fetch(hash)).isSameAs(cache.fetch(hash)));
    }

    @Test
    void aRecordWhoseKeyIsNotItsHashIsNoBundleOfThatName() {
        topic.sendAndAwait(new ProducerRecord<>(Topics.GAMEDATA, "wrong".getBytes(UTF_8), "{}".getBytes(UTF_8)));

        assertThatThrownBy(() -> cache.fetch("wrong"))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("is not on");
    }
}
