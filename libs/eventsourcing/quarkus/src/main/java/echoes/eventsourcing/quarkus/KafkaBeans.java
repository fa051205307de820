package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.KafkaLog;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.ClientCustomizer;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.eclipse.microprofile.config.Config;

/** A service's Kafka clients, made from its {@code kafka.*} configuration. */
@Singleton
final class KafkaBeans {
    private static final Duration LONGEST_BLOCK = Duration.ofSeconds(3);

    @Produces
    @Singleton
    Cluster cluster(@Identifier("default-kafka-broker") Map<String, Object> connection) {
        return new Cluster(connection);
    }

    @Produces
    @Singleton
    Producer<byte[], byte[]> producer(Cluster cluster) {
        Map<String, Object> options = new HashMap<>(cluster.connection());
        options.put(ProducerConfig.INTERCEPTOR_CLASSES_CONFIG, List.of(SendFailures.class));
        return new Cluster(options).producer(LONGEST_BLOCK);
    }

    /** Gives the clients of SmallRye's channels the same options. Its producers would otherwise have {@code acks=1}. */
    @Produces
    @Singleton
    ClientCustomizer<Map<String, Object>> channelClients() {
        return new ClientCustomizer<>() {
            @Override
            public Map<String, Object> customize(String channel, Config channelConfig, Map<String, Object> options) {
                options.putAll(Cluster.CLIENT_OPTIONS);
                if (options.containsKey(ProducerConfig.ACKS_CONFIG)) {
                    options.putAll(Cluster.PRODUCER_OPTIONS);
                    options.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, LONGEST_BLOCK.toMillis());
                    options.put(ProducerConfig.INTERCEPTOR_CLASSES_CONFIG, List.of(SendFailures.class));
                }
                return options;
            }
        };
    }

    void close(@Disposes Producer<byte[], byte[]> producer) {
        producer.close(Duration.ofSeconds(3));
    }

    @Produces
    @Singleton
    KafkaLog log(Producer<byte[], byte[]> producer) {
        return new KafkaLog(producer);
    }

    @Produces
    @Singleton
    BundleTopic bundles(Cluster cluster) {
        return new BundleTopic(cluster);
    }

    @Produces
    @Singleton
    Admin admin(Cluster cluster) {
        return cluster.admin();
    }

    void closeAdmin(@Disposes Admin admin) {
        admin.close(Duration.ZERO);
    }
}
