package echoes.system;

import echoes.stack.StackOptions.Servers;
import java.util.UUID;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** Kafka and PostgreSQL from Testcontainers, for {@code ./echoes test --containers}. */
record Containers(KafkaContainer kafka, PostgreSQLContainer postgres) implements AutoCloseable {
    static Containers start() {
        KafkaContainer kafka = new KafkaContainer("apache/kafka:4.1.2")
                .withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false")
                .withEnv("KAFKA_GROUP_MIN_SESSION_TIMEOUT_MS", "1000");
        PostgreSQLContainer postgres = new PostgreSQLContainer("postgres:18.4")
                .withUsername("postgres")
                .withPassword(UUID.randomUUID().toString())
                // Testcontainers' own command turns fsync off.
                .withCommand("postgres", "-c", "fsync=on");
        kafka.start();
        postgres.start();
        return new Containers(kafka, postgres);
    }

    Servers servers() {
        return new Servers(
                kafka.getBootstrapServers(),
                postgres.getHost() + ":" + postgres.getMappedPort(PostgreSQLContainer.POSTGRESQL_PORT),
                postgres.getPassword());
    }

    @Override
    public void close() {
        kafka.stop();
        postgres.stop();
    }
}
