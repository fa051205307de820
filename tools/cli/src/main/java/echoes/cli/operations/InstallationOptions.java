package echoes.cli.operations;

import static java.util.Objects.requireNonNullElse;

import echoes.cli.DataOption;
import echoes.operations.Installation;
import echoes.operations.MaintenanceSwitch;
import echoes.stack.Roles;
import echoes.stack.StackFailure;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The installation that a command acts on: a local stack's folder, or a remote one's addresses. */
final class InstallationOptions {
    interface Operation {
        void on(Installation installation) throws SQLException, IOException, InterruptedException;
    }

    @Mixin
    DataOption data;

    @Option(
            names = "--kafka",
            paramLabel = "HOST:PORT",
            description = "A remote stack's brokers. KAFKA_SECURITY_PROTOCOL, KAFKA_SASL_* and KAFKA_SSL_* apply.")
    @Nullable
    String kafka;

    @Option(
            names = "--postgres",
            paramLabel = "HOST:PORT|URL",
            description = "A remote stack's database, entered with PGUSER (default: operations) and PGPASSWORD.")
    @Nullable
    String postgres;

    boolean isRemote() {
        return kafka != null || postgres != null;
    }

    /** Returns the exit status. */
    int run(Operation operation) throws IOException, InterruptedException {
        try (Installation installation = open()) {
            operation.on(installation);
            return 0;
        } catch (SQLException failure) {
            throw explain(failure);
        } catch (KafkaException failure) {
            throw explain(failure);
        }
    }

    /** For a command that restarts the services: on a local stack, returns once they are back. */
    int runAndAwaitPlay(Operation operation) throws IOException, InterruptedException {
        return run(installation -> {
            operation.on(installation);
            if (!isRemote()) {
                new MaintenanceSwitch(installation).awaitPlay(data.stack());
            }
        });
    }

    static StackFailure explain(SQLException failure) {
        return new StackFailure("PostgreSQL: " + failure.getMessage(), failure);
    }

    static StackFailure explain(KafkaException failure) {
        return new StackFailure(
                "Kafka: " + requireNonNullElse(failure.getCause(), failure).getMessage(), failure);
    }

    private Installation open() throws SQLException {
        if (!isRemote()) {
            return Installation.of(data.stack(), new Console());
        }
        if (kafka == null || postgres == null) {
            throw new StackFailure("a remote stack needs both --kafka and --postgres");
        }
        Map<String, String> environment = System.getenv();
        return Installation.remote(
                kafka,
                postgres,
                environment.getOrDefault("PGUSER", Roles.OPERATIONS),
                environment.getOrDefault("PGPASSWORD", ""),
                new Console());
    }
}
