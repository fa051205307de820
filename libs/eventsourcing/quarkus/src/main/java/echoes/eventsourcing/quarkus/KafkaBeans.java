package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.KafkaLog;
import io.smallrye.common.annotation.Identifier;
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

/** A service's Kafka clients, made from its {@code kafka.*} configuration. */
@Singleton
final class KafkaBeans {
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
        return new Cluster(options).producer(Duration.ofSeconds(3));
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
