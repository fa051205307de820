package echoes.analysis;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** A file that takes its name only when it is complete and on disk. */
public final class AtomicFile implements AutoCloseable {
    private final Path target;
    private final Path path;

    public AtomicFile(Path target) throws IOException {
        this.target = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
        Path folder = this.target.getParent();
        if (folder == null || !Files.isWritable(folder) || (Files.exists(target) && !Files.isRegularFile(target))) {
            throw new IllegalArgumentException(
                    "cannot write " + target + ": it must be a file, in a folder that exists and can be written to");
        }
        this.path = folder.resolve("." + UUID.randomUUID() + ".part");
        path.toFile().deleteOnExit();
    }

    public Path path() {
        return path;
    }

    public void publish() throws IOException {
        sync(path);
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
        sync(requireNonNull(target.getParent()));
    }

    private static void sync(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            channel.force(true);
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }
}
