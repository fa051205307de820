package echoes.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A private folder under {@code java.io.tmpdir}. It goes when closed, or when the program is stopped. */
public final class TempFolder implements AutoCloseable {
    private final Path folder;
    private final Thread onExit = new Thread(this::delete);

    public TempFolder() throws IOException {
        folder = Files.createTempDirectory("echoes-");
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    public Path resolve(String name) {
        return folder.resolve(name);
    }

    private void delete() {
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.sorted(Comparator.reverseOrder())
                    .forEach(path -> path.toFile().delete());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(onExit);
        delete();
    }
}
