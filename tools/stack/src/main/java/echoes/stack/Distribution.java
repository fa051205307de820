package echoes.stack;

import echoes.tools.ToolFailure;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A finished build, as {@code ./echoes build} lays it out: the command line and a folder for each service.
 *
 * @param dev the service to run from its sources instead, if any
 */
public record Distribution(Path home, @Nullable DevMode dev) {
    public Distribution(Path home) {
        this(home, null);
    }

    /** The build that {@code ./echoes} started this program from. */
    public static Distribution current() {
        String home = System.getProperty("installation");
        if (home == null) {
            throw new ToolFailure("no build to run: start this through ./echoes, or set -Dinstallation=DIR");
        }
        return new Distribution(Path.of(home));
    }

    Path serviceJar(String service) {
        return home.resolve(service).resolve("quarkus-run.jar");
    }

    /** Its class path includes the Kafka broker. */
    Path cliJar() {
        return home.resolve("echoes-cli.jar");
    }

    /** The benchmark against other frameworks, which has libraries of its own. */
    public Path peersJar() {
        return home.resolve("peers/peers.jar");
    }

    /** Whether an earlier stack has written the class archives that make later starts faster. */
    public boolean hasClassArchives() {
        return Files.exists(ClassArchive.of(this, LocalStack.GATEWAY).file());
    }

    Path postgres() {
        return home.resolve("postgres");
    }
}
