package echoes.stack;

import static java.util.Objects.requireNonNull;

import com.sun.security.auth.module.UnixSystem;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tukaani.xz.XZInputStream;

/** The stack's own PostgreSQL server, from the binaries that the build picked for this platform. */
record Postgres(Distribution distribution, DataFolder data, int port) {
    static final String NAME = "postgres";

    private static final List<String> SETTINGS = List.of(
            "listen_addresses=" + Ports.LOOPBACK,
            "unix_socket_directories=",
            "fsync=on",
            "synchronous_commit=on",
            "max_connections=200",
            "shared_buffers=128MB",
            "io_method=sync");

    /** Unpacks the binaries and creates the cluster, where an earlier start has not. */
    Program prepare() throws IOException, InterruptedException {
        if (Files.notExists(distribution.postgres())) {
            unpack();
        }
        Path cluster = data.root().resolve(NAME);
        if (Files.notExists(cluster)) {
            initialise(cluster);
        }
        List<String> command = command("postgres", "-D", cluster.toString(), "-p", Integer.toString(port));
        SETTINGS.forEach(setting -> command.add("--" + setting));
        // SIGINT is PostgreSQL's fast, clean shutdown. After SIGTERM it would wait for its clients.
        return program(command, "INT");
    }

    private void initialise(Path cluster) throws IOException, InterruptedException {
        Path draft = data.root().resolve("postgres.new");
        DataFolder.deleteTree(draft);
        List<String> initdb = command(
                "initdb",
                "--pgdata=" + draft,
                "--username=" + Roles.SUPERUSER,
                "--pwfile=" + LocalDatabase.passwordFile(data.root(), Roles.SUPERUSER),
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C");
        try (ChildProcess child = ChildProcess.start(program(initdb, "TERM"), data)) {
            if (child.awaitExit() != 0) {
                throw new ToolFailure("PostgreSQL could not create its files; see " + data.log(NAME));
            }
        }
        Files.move(draft, cluster);
    }

    private void unpack() throws IOException, InterruptedException {
        Path draft = Files.createTempDirectory(distribution.home(), NAME);
        try {
            Process tar = new ProcessBuilder("tar", "-xof", "-")
                    .directory(draft.toFile())
                    .redirectError(data.log(NAME).toFile())
                    .start();
            try (InputStream archive = new XZInputStream(archive());
                    OutputStream input = tar.getOutputStream()) {
                archive.transferTo(input);
            }
            if (tar.waitFor() != 0) {
                throw new ToolFailure("could not unpack PostgreSQL; see " + data.log(NAME));
            }
            // The rename fails only if a stack starting beside this one got there first.
            if (!draft.toFile().renameTo(distribution.postgres().toFile())
                    && Files.notExists(distribution.postgres())) {
                throw new ToolFailure("could not create " + distribution.postgres());
            }
        } finally {
            DataFolder.deleteTree(draft);
        }
    }

    private static InputStream archive() {
        String system = System.getProperty("os.name").equals("Linux") ? "linux" : "darwin";
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm_64" : "x86_64";
        String name = "/postgres-" + system + "-" + processor + ".txz";
        return requireNonNull(Postgres.class.getResourceAsStream(name), name + " is missing from this build");
    }

    private List<String> command(String binary, String... arguments) {
        List<String> command = new ArrayList<>();
        if (new UnixSystem().getUid() == 0) {
            // PostgreSQL refuses to run as root. In a user namespace it has no privileges and still owns its files.
            command.addAll(List.of("unshare", "--user"));
        }
        command.add(distribution.postgres().resolve("bin").resolve(binary).toString());
        command.addAll(List.of(arguments));
        return command;
    }

    private Program program(List<String> command, String stopSignal) {
        return new Program(
                NAME,
                1,
                Ports.loopback(port),
                command,
                Map.of("PATH", System.getenv().getOrDefault("PATH", ""), "LC_ALL", "C"),
                stopSignal,
                Duration.ofSeconds(60),
                null);
    }
}
