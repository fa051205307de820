package echoes.cli;

import echoes.operations.StartupRecovery;
import echoes.stack.Distribution;
import echoes.stack.LocalStack;
import echoes.stack.RunningStack;
import echoes.stack.StackOptions;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "up", description = "Runs Kafka, PostgreSQL and the five services until Ctrl-C.")
final class UpCommand implements Callable<Integer> {
    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "8080",
            description = "The gateway's port, or 0 for any free one (default: ${DEFAULT-VALUE}).")
    int port;

    @Option(
            names = "--host",
            paramLabel = "ADDR",
            defaultValue = "127.0.0.1",
            description = "The gateway's address; the rest stays on loopback (default: ${DEFAULT-VALUE}).")
    String host;

    @Option(
            names = "--replicas",
            paramLabel = "N",
            defaultValue = "1",
            description = "Processes of each service (default: ${DEFAULT-VALUE}).")
    int replicas;

    @Mixin
    DataOption data;

    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    private volatile boolean signalled;

    @Override
    public Integer call() throws IOException, InterruptedException {
        StackOptions options = new StackOptions(host, port, data.folder, replicas, System.getenv(), null);
        Thread launcher = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> onSignal(launcher)));
        try (LocalStack stack =
                LocalStack.start(Distribution.current(), options, UpCommand::recover, UpCommand::report)) {
            report("Ready to play. Ctrl-C stops everything.");
            System.out.println(stack.running().url());
            throw stack.serve();
        } catch (InterruptedException | IOException | RuntimeException failure) {
            // A signal can surface as any failure of the step that it cut short.
            if (signalled) {
                return 0;
            }
            throw failure;
        } finally {
            stopped.complete(true);
        }
    }

    private static void recover(RunningStack stack, boolean kafkaMayLack) throws InterruptedException {
        new StartupRecovery(LocalStack.PARTITIONS, UpCommand::report).run(stack.connection(), kafkaMayLack);
    }

    private static void report(String progress) {
        System.err.println(progress);
    }

    private void onSignal(Thread launcher) {
        if (!stopped.isDone()) {
            signalled = true;
            report("Stopping");
            launcher.interrupt();
            stopped.join();
            // Being asked to stop is how this command ends, so it is a success.
            Runtime.getRuntime().halt(0);
        }
    }
}
