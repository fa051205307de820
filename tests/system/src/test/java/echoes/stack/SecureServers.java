package echoes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import echoes.system.Cli;
import echoes.system.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The launcher's own Kafka and PostgreSQL, with no services. Kafka also has a listener with TLS, SCRAM and ACLs, and
 * PostgreSQL offers TLS. It is in this package because the launcher keeps its servers to itself.
 */
public final class SecureServers implements AutoCloseable {
    private static final String STORE_PASSWORD = "loopback";

    private final Ports ports = new Ports();
    public final int plainKafka = ports.any();
    public final int secureKafka = ports.any();
    public final int postgres = ports.any();

    private final Distribution installation;
    private final DataFolder data;
    private final Map<String, ChildProcess> running = new HashMap<>();

    public SecureServers(Path home, Path folder) throws Exception {
        installation = new Distribution(home);
        data = DataFolder.lock(folder);
        Cli.start(
                        List.of(System.getProperty("java.home") + "/bin/keytool", "-keystore", keys().toString()),
                        Map.of(),
                        ("-genkeypair -alias server -keyalg EC -dname CN=127.0.0.1 -ext san=ip:127.0.0.1 -storepass "
                                        + STORE_PASSWORD)
                                .split(" ", -1))
                .finish()
                .data();
        KeyStore keys = KeyStore.getInstance(keys().toFile(), STORE_PASSWORD.toCharArray());
        writePem(
                "server.key",
                "PRIVATE KEY",
                keys.getKey("server", STORE_PASSWORD.toCharArray()).getEncoded());
        for (String name : List.of("kafka.crt", "postgres.crt")) {
            writePem(name, "CERTIFICATE", keys.getCertificate("server").getEncoded());
        }
    }

    public int freePort() {
        return ports.any();
    }

    /** It holds kafka.crt and postgres.crt. */
    public Path authorities() {
        return data.root();
    }

    public String passwordOf(String role) throws IOException {
        return Files.readString(LocalDatabase.passwordFile(data.root(), role)).strip();
    }

    public long pidOf(String server) {
        return running.get(server).pid();
    }

    public void start() throws IOException, InterruptedException {
        int controller = ports.any();
        Program kafka = new Kafka(installation, data, plainKafka, controller).prepare();
        append("kafka.properties", """
                listeners=PLAINTEXT://127.0.0.1:%d,SASL_SSL://127.0.0.1:%d,CONTROLLER://127.0.0.1:%d
                listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT
                sasl.enabled.mechanisms=SCRAM-SHA-512
                listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
                ssl.keystore.location=server.p12
                ssl.keystore.password=%s
                authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
                super.users=User:ANONYMOUS
                """.formatted(plainKafka, secureKafka, controller, STORE_PASSWORD));
        running.put(
                Kafka.NAME,
                ChildProcess.start(
                        new Program(
                                kafka.name(),
                                1,
                                kafka.address(),
                                kafka.command(),
                                TestStack.quick(kafka.environment()),
                                "KILL",
                                kafka.grace(),
                                null),
                        data));
        Program database = new Postgres(installation, data, postgres).prepare();
        append(
                "postgres/postgresql.conf",
                "ssl = on\nssl_cert_file = '../postgres.crt'\nssl_key_file = '../server.key'\n");
        running.put(Postgres.NAME, ChildProcess.start(database, data));
        await().atMost(Cli.TIMEOUT).until(() -> Ports.accepts(kafka.address()) && Ports.accepts(database.address()));
    }

    /** Puts these lines before PostgreSQL's rule that any role may connect with its password. */
    public void restrictPostgres(List<String> rules) throws IOException {
        Files.writeString(
                data.root().resolve("postgres/pg_hba.conf"),
                String.join("\n", rules) + "\nhost all all all scram-sha-256\n");
        Cli.signal("HUP", pidOf(Postgres.NAME));
    }

    private Path keys() {
        return data.root().resolve("server.p12");
    }

    private void append(String file, String text) throws IOException {
        Files.writeString(data.root().resolve(file), text, java.nio.file.StandardOpenOption.APPEND);
    }

    private void writePem(String file, String kind, byte[] der) {
        String pem = "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                .formatted(kind, Base64.getMimeEncoder().encodeToString(der));
        DataFolder.replace(data.root().resolve(file), pem.getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        for (ChildProcess server : running.values()) {
            server.close();
        }
        data.close();
    }
}
