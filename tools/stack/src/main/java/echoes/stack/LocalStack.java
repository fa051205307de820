package echoes.stack;

import echoes.contracts.Services;
import echoes.stack.RunningStack.Pid;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Kafka, PostgreSQL and the five services, as supervised processes on this machine. */
public final class LocalStack implements AutoCloseable {
    public static final String GATEWAY = "gateway";
    public static final List<String> SERVICES =
            Stream.concat(Services.DECIDING.stream(), Stream.of(GATEWAY)).toList();

    /** How many partitions the command and event topics have in a local stack, and by default elsewhere. */
    public static final int PARTITIONS = 4;

    private final DataFolder data;
    private final ProcessGroup processGroup;
    private final Replicas replicas;
    private boolean temporary;

    private LocalStack(DataFolder data, ProcessGroup processGroup, Replicas replicas) {
        this.replicas = replicas;
        this.data = data;
        this.processGroup = processGroup;
    }

    public static LocalStack start(Distribution distribution, StackOptions options, Consumer<String> progress)
            throws IOException, InterruptedException {
        return start(distribution, options, Recovery.NONE, progress);
    }

    /** Returns when a game can be played. After a failure or an interrupt, nothing is left running. */
    public static LocalStack start(
            Distribution distribution, StackOptions options, Recovery recovery, Consumer<String> progress)
            throws IOException, InterruptedException {
        DataFolder data = DataFolder.lock(options.data());
        LocalStack stack = null;
        try {
            OrphanProcesses.clear(data.root(), progress);
            Ports ports = new Ports();
            InetSocketAddress gateway = ports.claim(options.host(), options.port());
            Scaling.forget(data.root());
            ProcessGroup processGroup = new ProcessGroup(data, plan(options, gateway, ports), progress);
            stack = new LocalStack(
                    data, processGroup, new Replicas(distribution, options, processGroup, ports, gateway));
            progress.accept("Starting Kafka, PostgreSQL and the services; logs are in "
                    + data.root().resolve("logs"));
            new Startup(distribution, options, data, processGroup, ports, stack.replicas).run(recovery);
            return stack;
        } catch (IOException | InterruptedException | RuntimeException failure) {
            if (stack != null) {
                stack.close();
            }
            data.close();
            throw failure;
        }
    }

    /** Starts a stack on a free port, with exactly these settings, in a folder that is deleted when it is closed. */
    public static LocalStack temporary(Map<String, String> settings) throws IOException, InterruptedException {
        // The folder outlives a failed start, whose message points to a log in it.
        Path folder = Files.createTempDirectory("echoes-");
        LocalStack stack = start(Distribution.current(), StackOptions.isolated(folder, settings, null), _ -> {});
        stack.temporary = true;
        return stack;
    }

    /** Its addresses, and its processes as they are now. */
    public RunningStack running() {
        return processGroup.record();
    }

    /** Scales the services whenever {@link Scaling} asks, until a process keeps failing, and returns the reason. */
    public ToolFailure serve() throws InterruptedException, IOException {
        while (!processGroup.failure().isDone()) {
            OptionalInt asked = Scaling.asked(data.root());
            if (asked.isPresent()) {
                replicas.scaleTo(asked.getAsInt());
            }
            Thread.sleep(250);
        }
        return processGroup.failure().join();
    }

    /** Leaves only Kafka and PostgreSQL running. */
    public void stopServices() {
        processGroup.stop(ProcessGroup.Tier.DECIDERS);
    }

    /** Whether closing the stack deletes its data folder. */
    public void setTemporary(boolean temporary) {
        this.temporary = temporary;
    }

    /** Stops the gateway, then the deciding services, then Kafka and PostgreSQL, and waits for them. */
    @Override
    public void close() throws IOException {
        processGroup.stop(ProcessGroup.Tier.SERVERS);
        Files.deleteIfExists(RunningStack.file(data.root()));
        data.close();
        if (temporary) {
            DataFolder.deleteTree(data.root());
        }
    }

    private static RunningStack plan(StackOptions options, InetSocketAddress gateway, Ports ports) {
        String host = gateway.getAddress().isAnyLocalAddress() ? Ports.LOOPBACK : gateway.getHostString();
        StackOptions.Servers servers = options.servers();
        return new RunningStack(
                URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + gateway.getPort()),
                servers == null ? Ports.LOOPBACK + ":" + ports.any() : servers.kafka(),
                servers == null ? Ports.LOOPBACK + ":" + ports.any() : servers.postgres(),
                options.data().toString(),
                Pid.of(ProcessHandle.current().pid()),
                List.of());
    }
}
