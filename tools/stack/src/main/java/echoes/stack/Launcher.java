package echoes.stack;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs {@code ./echoes up} as a child process, so that the caller can kill it. It ends when the caller does. */
public final class Launcher implements AutoCloseable {
    private static final String NAME = "launcher";

    private final DataFolder folder;
    private final List<String> command;
    private final int port;
    private Map<String, String> settings;
    private @Nullable ChildProcess child;

    /** The stack's data goes in {@code stack} under the folder. Every start takes the same port. */
    public Launcher(Distribution distribution, Path root, int replicas, Map<String, String> settings) {
        this.folder = DataFolder.lock(root.toAbsolutePath().normalize());
        this.settings = settings;
        this.port = new Ports().any();
        this.command = Jvm.launcher(
                distribution,
                "up",
                "--port",
                Integer.toString(port),
                "--replicas",
                Integer.toString(replicas),
                "--data",
                data().toString());
    }

    public Path data() {
        return folder.root().resolve("stack");
    }

    public Path log() {
        return folder.log(NAME);
    }

    public URI url() {
        return URI.create("http://" + Ports.LOOPBACK + ":" + port);
    }

    /** Stops any launcher that is still there, and returns without waiting for the new one. */
    public void start() throws IOException {
        stop();
        Map<String, String> environment =
                StackOptions.isolated(data(), settings, null).environment();
        Program launcher =
                new Program(NAME, 1, Ports.loopback(port), command, environment, "TERM", Duration.ofMinutes(2), null);
        child = ChildProcess.start(launcher, folder);
    }

    /** Starts it again, with these settings from now on. */
    public void start(Map<String, String> others) throws IOException {
        settings = others;
        start();
    }

    public boolean isRunning() throws InterruptedException {
        return child != null && !child.exitsWithin(0);
    }

    public void stop() throws IOException {
        if (child != null) {
            child.close();
            child = null;
        }
    }

    @Override
    public void close() throws IOException {
        try (folder) {
            stop();
        }
    }

    /** Closes it, and deletes the folder. */
    public void discard() throws IOException {
        close();
        DataFolder.deleteTree(folder.root());
    }
}
