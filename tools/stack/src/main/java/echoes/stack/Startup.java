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
import java.util.stream.Stream;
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

    void run(Recovery recovery) throws IOException, InterruptedException {
        // The first is ours, and says that Kafka had all that the journals have. The second is the broker's own.
        Path complete = data.root().resolve("kafka/complete");
        boolean kafkaMayLack =
                Files.notExists(complete) || Files.notExists(data.root().resolve("kafka/.kafka_cleanshutdown"));
        if (kafkaMayLack) {
            Files.deleteIfExists(complete);
        }
        RunningStack stack = crew.record();
        Database database = new Database(stack.postgres(), new Passwords(data.root()));
        StackOptions.Servers servers = options.servers();
        if (servers == null) {
            crew.start(Tier.SERVERS, new Kafka(installation, data, port(stack.kafka()), ports.any()).prepare());
            crew.start(Tier.SERVERS, new Postgres(installation, data, port(stack.postgres())).prepare());
        }
        String password = servers == null ? database.passwords().of(Roles.SUPERUSER) : servers.postgresPassword();
        await(Postgres.NAME, () -> prepared(database, password));

        // After a clean stop there is nothing to do in Kafka, so the services start alongside the broker.
        if (kafkaMayLack) {
            await(Kafka.NAME, () -> createdTopics(stack.kafka()));
        }
        try {
            recovery.run(stack, kafkaMayLack);
        } catch (SQLException failure) {
            throw new StackFailure("could not check Kafka against the journals: " + failure.getMessage(), failure);
        }
        Files.createDirectories(complete.getParent());
        Files.writeString(complete, "");

        startGateways(database);
        for (String name : Services.DECIDING) {
            for (int replica = 1; replica <= options.replicas(); replica++) {
                crew.start(
                        Tier.DECIDERS, service(name, replica, Ports.loopback(ports.any()), database.environment(name)));
            }
        }
        for (String name : LocalStack.SERVICES) {
            await(name, () -> ready(name));
        }
        await(LocalStack.GATEWAY, () -> Health.playable(stack));
    }

    private void startGateways(Database database) throws IOException {
        Map<String, String> environment = new HashMap<>(database.environment(LocalStack.GATEWAY));
        if (options.replicas() == 1) {
            crew.start(Tier.GATEWAY, service(LocalStack.GATEWAY, 1, gateway, environment));
            return;
        }
        environment.putAll(Balancer.GATEWAY_ENVIRONMENT);
        List<Integer> behind =
                Stream.generate(ports::any).limit(options.replicas()).toList();
        for (int i = 0; i < behind.size(); i++) {
            crew.start(Tier.GATEWAY, service(LocalStack.GATEWAY, i + 1, Ports.loopback(behind.get(i)), environment));
        }
        crew.balance(gateway, behind);
    }

    private Program service(String name, int replica, InetSocketAddress address, Map<String, String> own) {
        Map<String, String> environment = new HashMap<>(options.environment());
        environment.putAll(own);
        environment.put("KAFKA_BOOTSTRAP_SERVERS", crew.record().kafka());
        environment.put("QUARKUS_HTTP_HOST", address.getAddress().getHostAddress());
        environment.put("QUARKUS_HTTP_PORT", Integer.toString(address.getPort()));
        return new Program(
                name, replica, address, Jvm.service(installation, name), environment, "TERM", Duration.ofSeconds(15));
    }

    private boolean ready(String service) {
        RunningStack stack = crew.record();
        List<RunningStack.Member> replicas = stack.processes().stream()
                .filter(member -> member.name().equals(service))
                .toList();
        return replicas.size() == options.replicas()
                && replicas.stream().allMatch(member -> Health.ready(stack, member));
    }

    private static boolean prepared(Database database, String password) throws IOException {
        try {
            database.prepare(password);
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
            Topics.create(admin, LocalStack.PARTITIONS);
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
