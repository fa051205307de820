package echoes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.tools.TextResources;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;

/** The stack's own Kafka: one process that is both broker and KRaft controller. */
record Kafka(Distribution distribution, DataFolder data, int port, int controllerPort) {
    static final String NAME = "kafka";

    Program prepare() throws IOException {
        // log.dirs is relative to the data folder, where the broker runs: a comma in a full path would split it.
        String configuration = TextResources.text(Kafka.class, "kafka.properties")
                + """

                log.dirs=kafka
                listeners=PLAINTEXT://%1$s:%2$s,CONTROLLER://%1$s:%3$s
                controller.quorum.voters=1@%1$s:%3$s
                """.formatted(Ports.LOOPBACK, port, controllerPort);
        Path file = data.root().resolve("kafka.properties");
        DataFolder.replace(file, configuration.getBytes(UTF_8));
        return new Program(
                NAME,
                1,
                Ports.loopback(port),
                Jvm.broker(distribution, file),
                System.getenv(),
                "TERM",
                Duration.ofSeconds(30),
                ClassArchive.of(distribution, NAME));
    }

    static Admin admin(String bootstrap, Duration timeout) {
        int millis = Math.toIntExact(timeout.toMillis());
        return Admin.create(Map.of(
                AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, bootstrap,
                AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, millis,
                AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, millis,
                AdminClientConfig.RECONNECT_BACKOFF_MAX_MS_CONFIG, 200));
    }

    static boolean answers(Admin admin) throws InterruptedException {
        try {
            return !admin.describeCluster().nodes().get().isEmpty();
        } catch (ExecutionException unreachable) {
            return false;
        }
    }
}
