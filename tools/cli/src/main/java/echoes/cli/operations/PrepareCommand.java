package echoes.cli.operations;

import static java.util.stream.Collectors.toMap;

import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.operations.TopicSet;
import echoes.stack.Roles;
import echoes.tools.ToolFailure;
import java.sql.SQLException;
import java.util.Locale;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "prepare",
        description = "Sets up a deployment's servers. It is safe to run again, and up does not need it.")
final class PrepareCommand {
    @Command(
            name = "topics",
            description = "Creates the topics that are missing, with the brokers' default replication.")
    int topics(
            @Option(names = "--kafka", paramLabel = "HOST:PORT", required = true, description = "The brokers.")
                    String kafka,
            @Mixin PartitionsOption partitions)
            throws InterruptedException {
        try (Admin admin = Cluster.at(kafka).admin()) {
            System.out.printf(
                    "The topics are there, with %d partitions%n", new TopicSet(admin).create(partitions.count()));
            return 0;
        } catch (KafkaException failure) {
            throw InstallationOptions.explain(failure);
        }
    }

    @Command(
            name = "database",
            description =
                    "Creates the database, its roles and their schemas. Passwords are in POSTGRES_PASSWORD for the superuser, OPERATIONS_PASSWORD, PLAYER_PASSWORD and so on.")
    int database(
            @Option(names = "--postgres", paramLabel = "HOST:PORT", required = true, description = "The server.")
                    String postgres) {
        try {
            Roles.prepare(
                    postgres,
                    passwordOf(Roles.SUPERUSER),
                    Roles.ALL.stream().collect(toMap(role -> role, PrepareCommand::passwordOf)));
            System.out.println("The database and its roles are there");
            return 0;
        } catch (SQLException failure) {
            throw SqlSession.unchecked(failure);
        }
    }

    private static String passwordOf(String role) {
        String name = role.toUpperCase(Locale.ROOT) + "_PASSWORD";
        String password = System.getenv().getOrDefault(name, "");
        if (password.isEmpty()) {
            throw new ToolFailure(name + " is not set");
        }
        return password;
    }
}
