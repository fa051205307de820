package echoes.system.analysis;

import static org.awaitility.Awaitility.await;

import echoes.analysis.stream.Row;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.stack.Broker;
import echoes.system.Cli;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.security.plain.PlainLoginModule;

/** A broker of the test's own. Its analyst comes in by TLS and SASL, and may only read two topics. */
final class SecureKafka implements AutoCloseable {
    private final Path folder = Cli.scratch("kafka");
    private final int openPort = freePort();
    private final int securePort = freePort();
    private final Cli broker;

    SecureKafka() throws IOException, InterruptedException, ExecutionException {
        Path bin = Path.of(System.getProperty("java.home"), "bin");
        Cli.start(
                        List.of(
                                bin.resolve("keytool").toString(),
                                "-keystore",
                                folder.resolve("keys.p12").toString()),
                        Map.of(),
                        "-genkeypair -keyalg EC -storepass secret -dname CN=test -ext san=ip:127.0.0.1".split(" ", -1))
                .finish()
                .data();
        Path configuration = Files.writeString(folder.resolve("kafka.properties"), """
                process.roles=broker,controller
                node.id=1
                log.dirs=%1$s/log
                listeners=OPEN://127.0.0.1:%2$s,SECURE://127.0.0.1:%3$s,CONTROLLER://127.0.0.1:%4$s
                listener.security.protocol.map=OPEN:PLAINTEXT,SECURE:SASL_SSL,CONTROLLER:PLAINTEXT
                inter.broker.listener.name=OPEN
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@127.0.0.1:%4$s
                controlled.shutdown.enable=false
                auto.create.topics.enable=false
                ssl.keystore.location=%1$s/keys.p12
                ssl.keystore.password=secret
                sasl.enabled.mechanisms=PLAIN
                listener.name.secure.plain.sasl.jaas.config=%5$s required user_analyst="right";
                authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
                super.users=User:ANONYMOUS
                """.formatted(
                        folder, openPort, securePort, freePort(), PlainLoginModule.class.getName()));
        broker = Cli.start(
                List.of(bin.resolve("java").toString(), "-XX:TieredStopAtLevel=1", "-Xmx256m", "-cp"),
                Map.of(),
                System.getProperty("java.class.path"),
                Broker.class.getName(),
                configuration.toString());
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        try (Admin admin = operator().admin()) {
            await().atMost(Cli.TIMEOUT)
                    .ignoreExceptions()
                    .until(() -> !admin.describeCluster().nodes().get().isEmpty());
            admin.createAcls(Stream.of(Topics.EVENTS, Topics.GAMEDATA)
                            .map(topic -> new AclBinding(
                                    new ResourcePattern(ResourceType.TOPIC, topic, PatternType.LITERAL),
                                    new AccessControlEntry(
                                            "User:analyst", "*", AclOperation.READ, AclPermissionType.ALLOW)))
                            .toList())
                    .all()
                    .get();
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    Cluster operator() {
        return Cluster.at("127.0.0.1:" + openPort);
    }

    Map<String, Object> analyst(String password) {
        return Map.of(
                "bootstrap.servers",
                "127.0.0.1:" + securePort,
                "security.protocol",
                "SASL_SSL",
                "sasl.mechanism",
                "PLAIN",
                "sasl.jaas.config",
                PlainLoginModule.class.getName() + " required username=\"analyst\" password=\"" + password + "\";",
                "ssl.truststore.location",
                folder.resolve("keys.p12").toString(),
                "ssl.truststore.password",
                "secret");
    }

    /** Empty topics with new ids, as a restore makes, and then these rows. */
    void startAnew(List<Row> rows) {
        try (Admin admin = operator().admin()) {
            await().atMost(Cli.TIMEOUT).ignoreExceptions().until(() -> {
                admin.deleteTopics(admin.listTopics().names().get()).all().get();
                return admin.listTopics().names().get().isEmpty();
            });
            await().atMost(Cli.TIMEOUT).ignoreExceptions().until(() -> {
                Topics.create(admin, 1);
                return Topics.partitionCount(admin) == 1;
            });
        }
        publish(rows);
    }

    void publish(List<Row> rows) {
        send(rows.stream()
                .map(row -> row.isGamedata() ? BundleTopic.record(row.data()) : WireFormat.write(row.envelope()))
                .toList());
    }

    void send(List<ProducerRecord<byte[], byte[]>> records) {
        try (Producer<byte[], byte[]> producer = operator().producer()) {
            new KafkaLog(producer).send(records);
        }
    }

    @Override
    public void close() {
        broker.process().destroyForcibly();
    }
}
