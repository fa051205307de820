package echoes.stack;

import echoes.contracts.Json;
import echoes.eventsourcing.kafka.Cluster;
import echoes.tools.StackConnection;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a local stack's parts are. Its launcher keeps this in the data folder, for other commands to find it by.
 *
 * @param url the gateway's, with no trailing slash
 * @param kafka the bootstrap address
 * @param postgres host:port
 */
public record RunningStack(URI url, String kafka, String postgres, String data, Pid launcher, List<Member> processes) {

    /** One of the stack's processes. Replicas count from 1. */
    public record Member(String name, int replica, int port, Pid process) {
        public String label() {
            return Program.label(name, replica);
        }
    }

    /** A process id with the time at which that process began, since ids are used again. */
    public record Pid(long id, long startedMillis) {
        // The system derives start times from the clock, which can be corrected between two readings.
        private static final long TOLERANCE_MILLIS = 5000;

        static Pid of(long id) {
            return new Pid(id, ProcessHandle.of(id).map(Pid::started).orElse(0L));
        }

        /** Finds the process if it still runs. A zombie, which has no command, counts as ended. */
        public Optional<ProcessHandle> alive() {
            return ProcessHandle.of(id)
                    .filter(process -> process.info().command().isPresent())
                    .filter(process -> Math.abs(started(process) - startedMillis) < TOLERANCE_MILLIS);
        }

        private static long started(ProcessHandle process) {
            return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
        }
    }

    /** The stack that is running on this data folder. Throws {@link ToolFailure} if there is none. */
    public static RunningStack in(Path data) {
        return lastIn(data)
                .filter(stack -> stack.launcher.alive().isPresent())
                .orElseThrow(() -> new ToolFailure(
                        "no stack is running on " + data.toAbsolutePath().normalize()
                                + "; start one with ./echoes up, or name its folder with --data"));
    }

    /** The processes that are not Kafka or PostgreSQL. */
    public List<Member> services() {
        return processes.stream()
                .filter(member -> LocalStack.SERVICES.contains(member.name()))
                .toList();
    }

    /** Connects as a service's role, whose schema is the default one. */
    public Connection connect(String service) throws SQLException, IOException {
        return database().connect(service);
    }

    /** How the tools reach this stack, in the operators' role. */
    public StackConnection connection() {
        return new StackConnection(Cluster.at(kafka), () -> connect(Roles.OPERATIONS));
    }

    public String passwordOf(String role) throws IOException {
        return database().passwordOf(role);
    }

    LocalDatabase database() {
        return new LocalDatabase(postgres, Path.of(data));
    }

    static Optional<RunningStack> lastIn(Path data) {
        try {
            return Optional.of(Json.read(Files.readAllBytes(file(data)), RunningStack.class));
        } catch (NoSuchFileException none) {
            return Optional.empty();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    RunningStack with(Member member) {
        List<Member> members = new ArrayList<>(processes);
        int index = members.stream().map(Member::label).toList().indexOf(member.label());
        if (index < 0) {
            members.add(member);
        } else {
            members.set(index, member);
        }
        return new RunningStack(url, kafka, postgres, data, launcher, List.copyOf(members));
    }

    /** Removes that replica of each service. It must not be replica 1, which Kafka and PostgreSQL also are. */
    RunningStack without(int replica) {
        List<Member> others =
                processes.stream().filter(member -> member.replica != replica).toList();
        return new RunningStack(url, kafka, postgres, data, launcher, others);
    }

    void save() {
        DataFolder.replace(file(Path.of(data)), Json.write(this));
    }

    static Path file(Path data) {
        return data.resolve("stack.json");
    }
}
