package echoes.cli;

import echoes.cli.support.DataOption;
import echoes.operations.StartupRecovery;
import echoes.stack.Distribution;
import echoes.stack.LocalStack;
import echoes.stack.RunningStack;
import echoes.stack.StackOptions;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code up} and {@code dev} share, and their way of running a stack until a signal comes. */
final class ForegroundStack {
    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The gateway's port, or 0 for any free one (default: ${DEFAULT-VALUE}).")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDR",
            description = "The gateway's address; the rest stays on loopback (default: ${DEFAULT-VALUE}).")
    String host = "127.0.0.1";

    @Mixin
    DataOption data;

    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    private volatile boolean signalled;

    /** Returns the exit status. */
    int run(Distribution distribution, int replicas) throws IOException, InterruptedException {
        StackOptions options = new StackOptions(host, port, data.folder(), replicas, System.getenv(), null);
        Thread launcher = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> onSignal(launcher)));
        try (LocalStack stack =
                LocalStack.start(distribution, options, ForegroundStack::recover, ForegroundStack::report)) {
            report("Ready to play. Ctrl-C stops everything.");
            System.out.println(stack.running().url());
            if (distribution.dev() != null) {
                distribution.dev().watch(stack.running(), System.err);
            }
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
        new StartupRecovery(LocalStack.PARTITIONS, ForegroundStack::report).run(stack.connection(), kafkaMayLack);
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
