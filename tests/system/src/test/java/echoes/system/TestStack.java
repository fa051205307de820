package echoes.system;

import static org.awaitility.Awaitility.await;

import echoes.harness.GameServer;
import echoes.stack.Distribution;
import echoes.stack.LocalStack;
import echoes.stack.RunningStack;
import echoes.stack.RunningStack.Member;
import echoes.stack.StackOptions;
import echoes.stack.StackStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A real stack for tests. Its data and logs stay under {@code target/scratch}. */
public final class TestStack implements GameServer, AutoCloseable {
    /** The shared stack's settings. */
    public static final Map<String, String> UNHURRIED =
            Map.of("ECHOES_MOVEMENT_COOLDOWN", "0s", "ECHOES_RATE_LIMIT_ENABLED", "false");

    /** A test's processes do not live long enough to repay the optimising compiler or the verifier, and start far sooner without. */
    public static Map<String, String> quick(Map<String, String> settings) {
        Map<String, String> environment = new HashMap<>(settings);
        environment.put(
                "JDK_JAVA_OPTIONS",
                "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote");
        return environment;
    }

    private static TestStack shared;

    private final LocalStack stack;
    private final Containers containers;

    private TestStack(LocalStack stack, Containers containers) {
        this.stack = stack;
        this.containers = containers;
    }

    /** The one stack that all test classes share. It starts when first asked for, and stops with the JVM. */
    public static synchronized TestStack shared() {
        if (shared == null) {
            shared = with(UNHURRIED);
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** A private stack with these settings, and the defaults for the rest. The caller closes it. */
    public static TestStack with(Map<String, String> settings) {
        Containers containers = Boolean.getBoolean("containers") ? Containers.start() : null;
        try {
            StackOptions options = StackOptions.isolated(
                    Cli.scratch("stack"), quick(settings), containers == null ? null : containers.servers());
            Distribution build =
                    new Distribution(Path.of(Cli.run("build").data().strip()));
            return new TestStack(LocalStack.start(build, options, System.err::println), containers);
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    @Override
    public String url() {
        return stack.running().url().toString();
    }

    /** The bootstrap address. */
    public String kafka() {
        return stack.running().kafka();
    }

    /** A connection as this service's role, with its schema as the default. */
    public Connection connect(String service) throws SQLException, IOException {
        return stack.running().connect(service);
    }

    /** Runs statements as that role, and returns the first value that the first one gives. */
    public Optional<String> sql(String role, String statements) throws SQLException, IOException {
        try (Connection connection = connect(role);
                Statement statement = connection.createStatement()) {
            ResultSet rows = statement.execute(statements) ? statement.getResultSet() : null;
            return rows != null && rows.next() ? Optional.ofNullable(rows.getString(1)) : Optional.empty();
        }
    }

    /** Holds up a service's appends until it is closed. */
    public Connection lockJournal(String service) throws SQLException, IOException {
        Connection connection = connect(service);
        connection.setAutoCommit(false);
        try (Statement lock = connection.createStatement()) {
            lock.execute("lock table journal in exclusive mode");
        }
        return connection;
    }

    /** What a process has logged. */
    public String log(String name) throws IOException {
        return Files.readString(Path.of(running().data(), "logs", name + ".log"));
    }

    public RunningStack running() {
        return stack.running();
    }

    /** Runs {@code ./echoes ARGUMENTS --data THIS_STACK}. */
    public Cli.Result cli(String... arguments) {
        return Cli.run(Stream.concat(
                        Stream.of(arguments), Stream.of("--data", running().data()))
                .toArray(String[]::new));
    }

    /** Sends SIGKILL to a service, {@code kafka} or {@code postgres}, and returns when the launcher has replaced it. */
    public void kill(String name) {
        Member victim = member(name);
        victim.process().alive().orElseThrow().destroyForcibly();
        await().atMost(Cli.TIMEOUT).until(() -> !member(name).equals(victim));
    }

    /** Waits until every process is ready and a game can be played. */
    public void awaitHealthy() {
        await().atMost(Cli.TIMEOUT).pollInterval(Duration.ofMillis(500)).until(() -> {
            StackStatus status = StackStatus.of(running());
            return status.playable()
                    && status.processes().stream()
                            .allMatch(entry -> entry.health().equals("up"));
        });
    }

    @Override
    public void close() {
        try (containers) {
            stack.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Member member(String name) {
        return running().processes().stream()
                .filter(member -> member.label().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
