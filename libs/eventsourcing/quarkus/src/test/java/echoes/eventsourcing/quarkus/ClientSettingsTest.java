package echoes.eventsourcing.quarkus;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.eventsourcing.kafka.Topics;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.junit.jupiter.api.Test;

/** SmallRye's defaults would break the guarantees, so this checks the settings that the channels' clients really have. */
@QuarkusTest
class ClientSettingsTest {
    @Inject
    KafkaClientService kafka;

    @Test
    void theInputChannelStartsAtTheBeginningAndNeverCommitsByItself() {
        Map<String, ?> given = kafka.getConsumer("inputs").configuration();
        ConsumerConfig config = new ConsumerConfig(new HashMap<String, Object>(given));

        assertThat(config.getString("group.id")).isEqualTo(Topics.groupOf("world"));
        assertThat(config.getString("auto.offset.reset")).isEqualTo("earliest");
        assertThat(config.getBoolean("enable.auto.commit")).isFalse();
        assertThat(config.getBoolean("allow.auto.create.topics")).isFalse();
        assertThat(config.getString("group.protocol")).isEqualTo("classic");
        assertThat(config.getList("partition.assignment.strategy")).containsExactly(RangeAssignor.class.getName());
        assertThat(config.getInt("session.timeout.ms")).isEqualTo(6000);
        assertThat(config.getLong("reconnect.backoff.max.ms")).isEqualTo(1000);
        assertThat(config.getInt("receive.buffer.bytes")).isEqualTo(-1);
    }

    @Test
    void anEmitterWaitsForEveryReplicaAndKeepsOrder() {
        Map<String, ?> given = kafka.getProducer("bundles").configuration();
        ProducerConfig config = new ProducerConfig(new HashMap<String, Object>(given));

        assertThat(config.getString("acks")).isEqualTo("-1");
        assertThat(config.getBoolean("enable.idempotence")).isTrue();
        assertThat(config.getInt("retries")).isEqualTo(Integer.MAX_VALUE);
        assertThat(config.getLong("linger.ms")).isZero();
        assertThat(config.getInt("delivery.timeout.ms")).isEqualTo(20_000);
        assertThat(config.getLong("max.block.ms")).isEqualTo(3000);
    }
}
