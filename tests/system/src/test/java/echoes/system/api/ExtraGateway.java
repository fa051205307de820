package echoes.system.api;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.harness.GameServer;
import echoes.stack.RunningStack;
import echoes.system.Cli;
import echoes.system.TestStack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** One more gateway on the shared stack, with a clock of its own. It is behind HTTPS, and has small allowances. */
record ExtraGateway(Cli process, String url) implements GameServer, AutoCloseable {
    static final int ACCOUNT_ALLOWANCE = 600;

    static ExtraGateway startingAt(String time) throws IOException {
        RunningStack stack = TestStack.shared().running();
        int port;
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String database = "postgresql://" + stack.postgres() + "/echoes";
        Map<String, String> environment = TestStack.quick(Map.of(
                "CLOCK_OFFSET",
                Duration.between(Instant.now(), Instant.parse(time)).toSeconds() + "",
                "ECHOES_PUBLIC_URL",
                "https://echoes.example.com",
                "ECHOES_ACCOUNT_EVENTS_PER_DAY",
                "" + ACCOUNT_ALLOWANCE,
                "KAFKA_BOOTSTRAP_SERVERS",
                stack.kafka(),
                "QUARKUS_HTTP_PORT",
                "" + port,
                "QUARKUS_DATASOURCE_JDBC_URL",
                "jdbc:" + database,
                "QUARKUS_DATASOURCE_REACTIVE_URL",
                database,
                "QUARKUS_DATASOURCE_USERNAME",
                "gateway",
                "QUARKUS_DATASOURCE_PASSWORD",
                Files.readString(Path.of(stack.data(), "passwords", "gateway")).strip()));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = Cli.run("build").data().strip() + "/gateway/quarkus-run.jar";
        return new ExtraGateway(Cli.start(List.of(java, "-jar", jar), environment), "http://127.0.0.1:" + port);
    }

    void awaitReady() {
        await().atMost(Cli.TIMEOUT)
                .failFast(() ->
                        assertThat(process.process().isAlive()).as(process::out).isTrue())
                .ignoreExceptions()
                .until(() -> given().get(url + "/q/health/ready").statusCode() == 200);
    }

    @Override
    public void close() {
        process.close();
    }
}
