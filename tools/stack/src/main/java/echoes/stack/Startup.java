package echoes.stack;

import echoes.contracts.Services;
import echoes.eventsourcing.kafka.Topics;
import echoes.stack.Crew.Tier;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;

/** Brings a stack's processes up, each as early as it can be, and returns when a game can be played. */
record Startup(
        Installation installation,
        StackOptions options,
        DataFolder data,
        Crew crew,
        Ports ports,
        InetSocketAddress gateway) {

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    void run() throws IOException, InterruptedException {
        RunningStack stack = crew.record();
        Database database = new Database(stack.postgres(), new Passwords(data.root()));
        StackOptions.Servers servers = options.servers();
        if (servers == null) {
            crew.start(Tier.SERVERS, new Kafka(installation, data, port(stack.kafka()), ports.any()).prepare());
            crew.start(Tier.SERVERS, new Postgres(installation, data, port(stack.postgres())).prepare());
        }
        String password = servers == null ? database.passwords().of(Database.SUPERUSER) : servers.postgresPassword();
        await(Postgres.NAME, () -> prepared(database, password));

        // A service refuses to start without its topics. Once they exist, it can start alongside the broker.
        Path topicsMade = data.root().resolve("kafka").resolve("topics-made");
        if (Files.notExists(topicsMade)) {
            await(Kafka.NAME, () -> createdTopics(stack.kafka()));
            Files.createDirectories(topicsMade.getParent());
            Files.createFile(topicsMade);
        }

        crew.start(Tier.GATEWAY, service(LocalStack.GATEWAY, 1, gateway, database));
        for (String name : Services.DECIDING) {
            for (int replica = 1; replica <= options.replicas(); replica++) {
                InetSocketAddress address = Ports.loopback(ports.any());
                crew.start(Tier.DECIDERS, service(name, replica, address, database));
            }
        }
        for (String name : LocalStack.SERVICES) {
            await(name, () -> ready(name));
        }
        await(LocalStack.GATEWAY, () -> Health.playable(stack));
    }

    private Program service(String name, int replica, InetSocketAddress address, Database database) throws IOException {
        Map<String, String> environment = new HashMap<>(options.environment());
        environment.putAll(database.environment(name));
        environment.put("KAFKA_BOOTSTRAP_SERVERS", crew.record().kafka());
        environment.put("QUARKUS_HTTP_HOST", address.getAddress().getHostAddress());
        environment.put("QUARKUS_HTTP_PORT", Integer.toString(address.getPort()));
        return new Program(
                name, replica, address, Jvm.service(installation, name), environment, "TERM", Duration.ofSeconds(10));
    }

    private boolean ready(String service) {
        RunningStack stack = crew.record();
        List<RunningStack.Member> replicas = stack.processes().stream()
                .filter(member -> member.name().equals(service))
                .toList();
        return !replicas.isEmpty() && replicas.stream().allMatch(member -> Health.ready(stack, member));
    }

    private static boolean prepared(Database database, String password) throws IOException {
        try {
            database.prepare(password, LocalStack.SERVICES);
            return true;
        } catch (SQLException failure) {
            // Class 08 is a connection that failed, and class 57 a server that is starting or stopping.
            if (String.valueOf(failure.getSQLState()).matches("(08|57).*")) {
                return false;
            }
            throw new StackFailure("could not prepare the database: " + failure.getMessage(), failure);
        }
    }

    private static boolean createdTopics(String bootstrap) throws InterruptedException {
        try (Admin admin = Kafka.admin(bootstrap, Duration.ofSeconds(2))) {
            Topics.create(admin, Kafka.PARTITIONS);
            return true;
        } catch (ExecutionException notYet) {
            return false;
        }
    }

    private interface Condition {
        boolean holds() throws IOException, InterruptedException;
    }

    private void await(String name, Condition ready) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!ready.holds()) {
            if (crew.failure().isDone()) {
                throw crew.failure().join();
            }
            if (System.nanoTime() - deadline > 0) {
                throw new StackFailure(
                        name + " was not ready after " + PATIENCE.toMinutes() + " minutes; see " + data.log(name));
            }
            Thread.sleep(100);
        }
    }

    private static int port(String address) {
        return Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
    }
}
