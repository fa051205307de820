package echoes.eventsourcing.kafka;

import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * Makes Kafka clients with the options that the guarantees depend on.
 *
 * @param connection the addresses, and any TLS and SASL settings
 */
public record Cluster(Map<String, Object> connection) {
    /** For every client. Values are text, which is how SmallRye's connector expects to find them. */
    public static final Map<String, String> CLIENT_OPTIONS = Map.of(
            // Kafka's small fixed socket buffers stall for 200 ms under load; the operating system's do not.
            CommonClientConfigs.RECEIVE_BUFFER_CONFIG, "-1",
            CommonClientConfigs.SEND_BUFFER_CONFIG, "-1",
            CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, "false",
            CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");

    public static final Map<String, String> PRODUCER_OPTIONS = Map.of(
            ProducerConfig.ACKS_CONFIG, "all",
            ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, "true",
            ProducerConfig.RETRIES_CONFIG, Integer.toString(Integer.MAX_VALUE),
            // Batches form by themselves under load; any linger is paid on every hop of a turn.
            ProducerConfig.LINGER_MS_CONFIG, "0",
            ProducerConfig.BATCH_SIZE_CONFIG, "65536",
            ProducerConfig.BUFFER_MEMORY_CONFIG, Integer.toString(16 << 20),
            ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, "10000",
            ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, "20000");

    /** For tools. TLS and SASL come from the variables that the services read, such as {@code KAFKA_SASL_MECHANISM}. */
    public static Cluster at(String bootstrapServers) {
        Map<String, Object> connection = new HashMap<>();
        System.getenv().forEach((name, value) -> {
            if (name.matches("KAFKA_(SECURITY|SASL|SSL)_.+")) {
                connection.put(
                        name.substring("KAFKA_".length())
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '.'),
                        value);
            }
        });
        connection.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, bootstrapServers);
        return new Cluster(connection);
    }

    public Admin admin() {
        return Admin.create(with(Map.of(
                CommonClientConfigs.REQUEST_TIMEOUT_MS_CONFIG,
                5000,
                CommonClientConfigs.DEFAULT_API_TIMEOUT_MS_CONFIG,
                5000,
                // The client describes a classic group only on a retry, after Kafka has refused the newer request.
                CommonClientConfigs.RETRY_BACKOFF_MS_CONFIG,
                2)));
    }

    /** Makes a producer for a tool. It may block for long, since finding the topics takes seconds on a busy machine. */
    public Producer<byte[], byte[]> producer() {
        return producer(Duration.ofMinutes(1));
    }

    /** @param longestBlock how long a send may wait to find its topic, or for room in the buffer */
    public Producer<byte[], byte[]> producer(Duration longestBlock) {
        Map<String, Object> config = with(PRODUCER_OPTIONS);
        config.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, longestBlock.toMillis());
        return new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** A consumer in no group, which is told where to read, and throws rather than skip what is no longer there. */
    public KafkaConsumer<byte[], byte[]> reader() {
        return consumer(Map.of(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none"));
    }

    /** A consumer in a service's group, which commits only when told to. */
    public KafkaConsumer<byte[], byte[]> member(String service, Map<String, Object> tuning) {
        Map<String, Object> options = new HashMap<>(tuning);
        options.put(ConsumerConfig.GROUP_ID_CONFIG, Topics.groupOf(service));
        options.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        // Only RangeAssignor gives one replica the same partition of both topics.
        options.put(ConsumerConfig.GROUP_PROTOCOL_CONFIG, "classic");
        options.put(ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG, RangeAssignor.class.getName());
        return consumer(options);
    }

    private KafkaConsumer<byte[], byte[]> consumer(Map<String, Object> options) {
        Map<String, Object> config = with(Map.of(
                ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false,
                ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false,
                ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, 10_000,
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 200,
                ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 2000));
        config.remove(ConsumerConfig.GROUP_ID_CONFIG);
        config.putAll(options);
        return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    private Map<String, Object> with(Map<String, ?> options) {
        Map<String, Object> config = new HashMap<>(connection);
        config.putAll(CLIENT_OPTIONS);
        config.putAll(options);
        return config;
    }
}
