package echoes.cli.analysis;

import echoes.analysis.stream.Stack;
import echoes.cli.DataOption;
import echoes.eventsourcing.kafka.Cluster;
import echoes.stack.RunningStack;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.CommonClientConfigs;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Names a stack: a local one by its folder, or a remote one by its addresses. */
public final class StackOptions {
    @Mixin
    DataOption data;

    @Option(names = "--kafka", paramLabel = "HOST:PORT", description = "A remote stack's brokers, in place of --data.")
    @Nullable
    String kafka;

    @Option(
            names = "--kafka-config",
            paramLabel = "FILE",
            description = "Kafka client properties, such as those for TLS and SASL.")
    @Nullable
    Path kafkaConfig;

    @Option(
            names = "--postgres",
            paramLabel = "URL",
            description = "A remote stack's database, as a JDBC URL. The password can be in ~/.pgpass.")
    @Nullable
    String postgres;

    boolean isRemote() {
        return kafka != null || kafkaConfig != null || postgres != null;
    }

    public Stack stack() throws IOException {
        if (!isRemote()) {
            RunningStack local = data.stack();
            return new Stack(Cluster.at(local.kafka()), () -> local.connect("postgres"));
        }
        Map<String, Object> connection = new HashMap<>();
        if (kafkaConfig != null) {
            Properties properties = new Properties();
            properties.load(new StringReader(Files.readString(kafkaConfig).replace("\uFEFF", "")));
            properties.stringPropertyNames().forEach(name -> connection.put(name, properties.getProperty(name)));
        }
        if (kafka != null) {
            connection.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, kafka);
        }
        if (!connection.containsKey(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG)) {
            throw new IllegalArgumentException("a remote stack needs --kafka, or bootstrap.servers in --kafka-config");
        }
        String url = postgres;
        if (url != null && !url.startsWith("jdbc:postgresql:")) {
            throw new IllegalArgumentException("--postgres must be like jdbc:postgresql://HOST:5432/echoes?user=NAME");
        }
        return new Stack(new Cluster(connection), url == null ? null : () -> DriverManager.getConnection(url));
    }
}
