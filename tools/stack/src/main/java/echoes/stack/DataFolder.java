package echoes.stack;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import echoes.tools.TextResources;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** The folder that holds all of one stack's state, locked for as long as that stack runs. */
public final class DataFolder implements AutoCloseable {
    /** The script that every process is started through, with this folder as its working directory. */
    static final String TETHER = "tether.sh";

    private final Path root;
    private final FileChannel lock;

    private DataFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    static DataFolder lock(Path root) {
        try {
            Files.createDirectories(root);
            FileChannel lock = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new ToolFailure("data folder " + root
                        + " is in use by another stack; stop that one, or choose another folder with --data");
            }
            Files.createDirectories(root.resolve("logs"));
            Files.writeString(root.resolve(TETHER), TextResources.text(DataFolder.class, TETHER));
            return new DataFolder(root, lock);
        } catch (FileAlreadyExistsException file) {
            throw new ToolFailure("cannot use " + root + " for data: " + file.getFile() + " is not a folder", file);
        } catch (IOException failure) {
            throw new ToolFailure("cannot use " + root + " for data: " + failure, failure);
        }
    }

    Path root() {
        return root;
    }

    Path log(String name) {
        return root.resolve("logs").resolve(name + ".log");
    }

    /** Replaces a file whole or not at all, durably. Like any temporary file, it is readable by its owner alone. */
    static void replace(Path file, byte[] content) {
        try {
            Path draft = Files.createTempFile(file.getParent(), "draft", null);
            try (FileChannel channel = FileChannel.open(draft, WRITE)) {
                channel.write(ByteBuffer.wrap(content));
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static void deleteTree(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
