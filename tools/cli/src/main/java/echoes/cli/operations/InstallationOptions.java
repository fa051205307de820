package echoes.cli.operations;

import static java.util.Objects.requireNonNullElse;

import echoes.cli.support.ConnectionOptions;
import echoes.cli.support.Terminal;
import echoes.operations.Installation;
import echoes.operations.MaintenanceSwitch;
import echoes.stack.Health;
import echoes.stack.RunningStack;
import echoes.tools.Polling;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.time.Duration;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine.Mixin;

/** Runs an operator's command on the stack that its options name. */
final class InstallationOptions {
    interface Operation {
        void on(Installation installation) throws IOException, InterruptedException;
    }

    @Mixin
    ConnectionOptions stack;

    /** Returns the exit status. */
    int run(Operation operation) throws IOException, InterruptedException {
        try (Terminal terminal = new Terminal();
                Installation installation = new Installation(stack.wholeStack(), terminal)) {
            operation.on(installation);
            return 0;
        } catch (KafkaException failure) {
            throw explain(failure);
        }
    }

    /** For a command that restarts the services. On a local stack with no notice up, it returns once they are back. */
    int runAndAwaitPlay(Operation operation) throws IOException, InterruptedException {
        return run(installation -> {
            operation.on(installation);
            if (!stack.isRemote() && new MaintenanceSwitch(installation).state().notice() == null) {
                RunningStack local = RunningStack.in(stack.folder());
                Polling.until(
                        Duration.ofMinutes(3),
                        "the work is done, but the game is not playable",
                        () -> Health.playable(local));
            }
        });
    }

    static ToolFailure explain(KafkaException failure) {
        return new ToolFailure(
                "Kafka: " + requireNonNullElse(failure.getCause(), failure).getMessage(), failure);
    }
}
