package echoes.system.operations;

import echoes.system.Cli;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The archive from {@code ./echoes package}, unpacked, and run with Java but no Maven, Node or checkout. */
final class Unpacked {
    private static Path home;
    private static Path path;

    private Unpacked() {}

    static synchronized Path home() {
        if (home == null) {
            try {
                Path folder = Cli.scratch("package");
                Path archive = folder.resolve("echoes.tar.gz");
                Cli.run("package", "--out", archive.toString()).data();
                Cli.start(
                                List.of(
                                        "tar",
                                        "-xzf",
                                        archive.toString(),
                                        "--strip-components",
                                        "1",
                                        "-C",
                                        folder.toString()),
                                Map.of())
                        .finish()
                        .data();
                Files.delete(archive);
                path = Cli.pathWith("bash", "dirname", "grep", "sh", "sleep", "tar", "unshare");
                home = folder;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return home;
    }

    static Cli start(Path data, Map<String, String> settings, String... arguments) {
        List<String> command = new ArrayList<>(List.of(home().resolve("echoes").toString()));
        command.addAll(List.of(arguments));
        Map<String, String> environment = new HashMap<>(settings);
        environment.put("PATH", path.toString());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        return Cli.start(command, environment, "--data", data.toString());
    }

    static Cli.Result run(Path data, String... arguments) {
        return start(data, Map.of(), arguments).finish();
    }
}
