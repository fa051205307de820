package echoes.stack;

import static org.awaitility.Awaitility.await;

import echoes.eventsourcing.kafka.Topics;
import echoes.tools.TextResources;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.FutureTask;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/**
 * A real PostgreSQL and a real Kafka for a module's {@code @QuarkusTest} classes, with no Docker. PostgreSQL is a child
 * process, from the launcher's binaries. The broker runs inside the test's JVM. Both begin empty, under {@code target/servers}.
 *
 * <p>The init argument {@code service} names the database role and schema that the application gets.
 */
public final class TestServers implements QuarkusTestResourceLifecycleManager {
    public static final int PARTITIONS = 2;

    private static final Path HOME = Path.of("target", "servers").toAbsolutePath();
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    private final Ports ports = new Ports();
    private String service;
    private DataFolder data;
    private ChildProcess postgres;
    private KafkaRaftServer broker;

    @Override
    public void init(Map<String, String> arguments) {
        service = arguments.get("service");
    }

    @Override
    public Map<String, String> start() {
        try {
            DataFolder.deleteTree(HOME.resolve("data"));
            data = DataFolder.lock(HOME.resolve("data"));
            int postgresPort = ports.any();
            FutureTask<LocalDatabase> database = new FutureTask<>(() -> startPostgres(postgresPort));
            Thread.ofPlatform().start(database);
            Map<String, String> config = new HashMap<>(Map.of("kafka.bootstrap.servers", startKafka()));
            database.get()
                    .environment(service)
                    .forEach((variable, value) ->
                            config.put(variable.toLowerCase(Locale.ROOT).replace('_', '.'), value));
            return config;
        } catch (Exception failure) {
            stop();
            throw new IllegalStateException("The test servers did not start; see " + HOME, failure);
        }
    }

    private LocalDatabase startPostgres(int port) throws IOException, InterruptedException {
        postgres = ChildProcess.start(new Postgres(new Distribution(HOME), data, port).prepare(), data);
        LocalDatabase database = new LocalDatabase(Ports.LOOPBACK + ":" + port, data.root());
        await().atMost(TIMEOUT)
                .ignoreExceptionsInstanceOf(SQLException.class)
                .untilAsserted(() -> database.prepare(database.passwordOf(Roles.SUPERUSER)));
        return database;
    }

    private String startKafka() throws Exception {
        String address = Ports.LOOPBACK + ":" + ports.any();
        String controller = Ports.LOOPBACK + ":" + ports.any();
        String folder = data.root().resolve("kafka").toString();
        Properties settings = new Properties();
        settings.load(new StringReader(TextResources.text(Kafka.class, "kafka.properties")));
        settings.setProperty("log.dirs", folder);
        settings.setProperty("listeners", "PLAINTEXT://" + address + ",CONTROLLER://" + controller);
        settings.setProperty("controller.quorum.voters", "1@" + controller);
        settings.setProperty("controlled.shutdown.enable", "false");
        new Formatter()
                .setNodeId(1)
                .setClusterId(Uuid.randomUuid().toString())
                .setDirectories(List.of(folder))
                .setMetadataLogDirectory(folder)
                .setControllerListenerName("CONTROLLER")
                .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                .run();
        broker = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
        broker.startup();
        try (Admin admin = Kafka.admin(address, TIMEOUT)) {
            Topics.create(admin, PARTITIONS);
            await().atMost(TIMEOUT).ignoreExceptions().until(() -> Topics.partitionCount(admin) == PARTITIONS);
        }
        return address;
    }

    @Override
    public void stop() {
        try (DataFolder _ = data;
                ChildProcess _ = postgres) {
            if (broker != null) {
                broker.shutdown();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
