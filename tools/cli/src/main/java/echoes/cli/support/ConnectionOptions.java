package echoes.cli.support;

import echoes.eventsourcing.kafka.Cluster;
import echoes.stack.Roles;
import echoes.tools.StackConnection;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.CommonClientConfigs;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Names a stack: a local one by its folder, or a remote one by its addresses. */
public final class ConnectionOptions {
    @Mixin
    DataOption data;

    @Option(
            names = "--kafka",
            paramLabel = "HOST:PORT",
            description =
                    "A remote stack's brokers, in place of --data. KAFKA_SECURITY_PROTOCOL, KAFKA_SASL_* and KAFKA_SSL_* apply.")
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
            paramLabel = "HOST:PORT|URL",
            description = "A remote stack's database, entered with PGUSER (default: operations) and PGPASSWORD.")
    @Nullable
    String postgres;

    public Path folder() {
        return data.folder();
    }

    public boolean isRemote() {
        return kafka != null || kafkaConfig != null || postgres != null;
    }

    /** For a command that always needs the database. */
    public StackConnection wholeStack() throws IOException {
        if (isRemote() && (postgres == null || (kafka == null && kafkaConfig == null))) {
            throw new ToolFailure("a remote stack needs both --kafka and --postgres");
        }
        return stack();
    }

    public StackConnection stack() throws IOException {
        if (!isRemote()) {
            return data.stack().connection();
        }
        Properties file = new Properties();
        if (kafkaConfig != null) {
            file.load(new StringReader(Files.readString(kafkaConfig).replace("\uFEFF", "")));
        }
        String brokers = kafka != null ? kafka : file.getProperty(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG);
        if (brokers == null) {
            throw new IllegalArgumentException("a remote stack needs --kafka, or bootstrap.servers in --kafka-config");
        }
        Map<String, Object> connection = new HashMap<>(Cluster.at(brokers).connection());
        file.stringPropertyNames().forEach(name -> connection.put(name, file.getProperty(name)));
        connection.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, brokers);
        String database = postgres;
        return new StackConnection(new Cluster(connection), database == null ? null : () -> connect(database));
    }

    private static Connection connect(String database) throws SQLException {
        Map<String, String> environment = System.getenv();
        return DriverManager.getConnection(
                database.contains("://")
                        ? database.replaceFirst("^(jdbc:)?postgres(ql)?://", "jdbc:postgresql://")
                        : "jdbc:postgresql://" + database + "/echoes",
                environment.getOrDefault("PGUSER", Roles.OPERATIONS),
                environment.get("PGPASSWORD"));
    }
}
