package echoes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/** Files packed with the launcher. */
final class LauncherFiles {
    private LauncherFiles() {}

    static InputStream open(String name) {
        return requireNonNull(LauncherFiles.class.getResourceAsStream(name), name + " is missing from this build");
    }

    static String text(String name) throws IOException {
        try (InputStream resource = open(name)) {
            return new String(resource.readAllBytes(), UTF_8);
        }
    }
}
