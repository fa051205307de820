package echoes.system.operations;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.stack.SecureServers;
import echoes.system.Cli;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Containers of a deployment as plain processes, with its addresses and its one mount mapped to this machine. */
final class Deployment implements AutoCloseable {
    private final SecureServers servers;
    private final Map<String, Integer> ports = new HashMap<>();
    private final List<Cli> running = new ArrayList<>();

    Deployment(SecureServers servers) {
        this.servers = servers;
    }

    /** @param port the one that the deployment expects the service to listen on */
    void serve(String target, Map<String, String> environment, int port) throws IOException {
        Image image = Image.of(target);
        int mapped = servers.freePort();
        ports.put(target, mapped);
        assertThat(image.environment())
                .containsEntry("QUARKUS_HTTP_PORT", "" + port)
                .containsEntry("QUARKUS_HTTP_HOST", "0.0.0.0");
        running.add(image.start(
                environment,
                List.of(),
                text -> toLoopback(text)
                        .replace("=0.0.0.0", "=127.0.0.1")
                        .replace("_PORT=" + port, "_PORT=" + mapped)));
    }

    String runJob(Map<String, String> environment, List<String> arguments) throws IOException {
        return Image.of("cli")
                .start(environment, arguments, this::toLoopback)
                .finish()
                .data();
    }

    int portOf(String service) {
        return ports.get(service);
    }

    String urlOf(String service) {
        return "http://127.0.0.1:" + portOf(service);
    }

    void awaitStatus(String service, String path, int status) {
        await().atMost(Cli.TIMEOUT)
                .pollInterval(Duration.ofMillis(250))
                .failFast(() -> assertThat(running)
                        .allSatisfy(process -> assertThat(process.process().isAlive())
                                .as(process::out)
                                .isTrue()))
                .ignoreExceptions()
                .until(() -> given().get(urlOf(service) + path).statusCode() == status);
    }

    private String toLoopback(String text) {
        return text.replace("kafka-kafka-bootstrap:9093", "127.0.0.1:" + servers.secureKafka)
                .replace("kafka:9092", "127.0.0.1:" + servers.plainKafka)
                .replaceAll("postgres(-rw)?:5432", "127.0.0.1:" + servers.postgres)
                .replace("/etc/echoes/ca", servers.authorities().toString());
    }

    @Override
    public void close() {
        running.forEach(process -> process.process().destroy());
        running.forEach(Cli::close);
    }
}
