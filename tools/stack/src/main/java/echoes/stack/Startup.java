package echoes.stack;

import echoes.eventsourcing.kafka.Topics;
import echoes.stack.ProcessGroup.Tier;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;

/** Brings a stack's processes up, each as early as it can be, and returns when a game can be played. */
record Startup(
        Distribution distribution,
        StackOptions options,
        DataFolder data,
        ProcessGroup processGroup,
        Ports ports,
        Replicas replicas) {

    private static final Duration TIMEOUT = Duration.ofMinutes(3);

    void run(Recovery recovery) throws IOException, InterruptedException {
        // The launcher writes "complete" once Kafka has every event in the journals. The broker writes
        // ".kafka_cleanshutdown" when it stops cleanly. Without both, Kafka may have lost events.
        Path complete = data.root().resolve("kafka/complete");
        boolean kafkaMayLack =
                Files.notExists(complete) || Files.notExists(data.root().resolve("kafka/.kafka_cleanshutdown"));
        if (kafkaMayLack) {
            Files.deleteIfExists(complete);
        }
        RunningStack stack = processGroup.record();
        LocalDatabase database = stack.database();
        StackOptions.Servers servers = options.servers();
        if (servers == null) {
            processGroup.start(Tier.SERVERS, new Kafka(distribution, data, port(stack.kafka()), ports.any()).prepare());
            processGroup.start(Tier.SERVERS, new Postgres(distribution, data, port(stack.postgres())).prepare());
        }
        String password = servers == null ? database.passwordOf(Roles.SUPERUSER) : servers.postgresPassword();
        await(Postgres.NAME, () -> prepared(database, password));

        // Services that start beside the broker ask it for their topics without pause, and slow it down.
        await(Kafka.NAME, () -> brokerServes(stack.kafka(), kafkaMayLack));
        try {
            recovery.run(stack, kafkaMayLack);
        } catch (SQLException failure) {
            throw new ToolFailure("could not check Kafka against the journals: " + failure.getMessage(), failure);
        }
        Files.createDirectories(complete.getParent());
        Files.writeString(complete, "");

        replicas.scaleTo(options.replicas());
        for (String name : LocalStack.SERVICES) {
            await(name, () -> ready(name));
        }
        await(LocalStack.GATEWAY, () -> Health.playable(stack));
    }

    private boolean ready(String service) {
        RunningStack stack = processGroup.record();
        List<RunningStack.Member> members = stack.processes().stream()
                .filter(member -> member.name().equals(service))
                .toList();
        return members.size() == options.replicas() && members.stream().allMatch(member -> Health.ready(stack, member));
    }

    private static boolean prepared(LocalDatabase database, String password) throws IOException {
        try {
            database.prepare(password);
            return true;
        } catch (SQLException failure) {
            // Class 08 is a connection that failed, and class 57 a server that is starting or stopping.
            if (String.valueOf(failure.getSQLState()).matches("(08|57).*")) {
                return false;
            }
            throw new ToolFailure("could not prepare the database: " + failure.getMessage(), failure);
        }
    }

    private static boolean brokerServes(String bootstrap, boolean mayLackTopics) throws InterruptedException {
        try (Admin admin = Kafka.admin(bootstrap, Duration.ofSeconds(2))) {
            if (mayLackTopics) {
                Topics.create(admin, LocalStack.PARTITIONS);
            }
            return Kafka.answers(admin);
        } catch (ExecutionException notYet) {
            return false;
        }
    }

    private interface Condition {
        boolean holds() throws IOException, InterruptedException;
    }

    private void await(String name, Condition ready) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        while (!ready.holds()) {
            if (processGroup.failure().isDone()) {
                throw processGroup.failure().join();
            }
            if (System.nanoTime() - deadline > 0) {
                if (!isMigrating(name)) {
                    throw new ToolFailure(
                            name + " was not ready after " + TIMEOUT.toMinutes() + " minutes; see " + data.log(name));
                }
                deadline = System.nanoTime() + TIMEOUT.toNanos();
            }
            Thread.sleep(100);
        }
    }

    /**
     * A start that is migrating gets more time: stopping would roll it back, and the next start would fare no better.
     */
    private boolean isMigrating(String name) throws IOException {
        if (!LocalStack.SERVICES.contains(name)) {
            return false;
        }
        try (Connection database = processGroup.record().connect(name);
                Statement sql = database.createStatement()) {
            return sql.executeQuery("select from pg_stat_activity where application_name = 'migration'")
                    .next();
        } catch (SQLException unreachable) {
            return false;
        }
    }

    private static int port(String address) {
        return Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
    }
}
