package echoes.stack;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;

/**
 * The classes that a Java program loads, kept in the build's folder in the form that the JVM maps at its next start. The
 * first run that ends in good order writes them.
 */
record ClassArchive(Path file, Path draft) {
    static ClassArchive of(Distribution installation, String program) {
        Path file = installation.home().resolve(program + "-" + Runtime.version() + ".jsa");
        return new ClassArchive(file, Path.of(file + "." + UUID.randomUUID()));
    }

    /** @param mayWrite writing takes seconds, so it is left to one replica */
    List<String> flags(boolean mayWrite) {
        if (Files.exists(file)) {
            return List.of("-XX:SharedArchiveFile=" + file);
        }
        // The JVM would take a colon for the end of the name.
        return mayWrite
                        && Files.isWritable(file.getParent())
                        && !file.toString().contains(":")
                ? List.of("-XX:ArchiveClassesAtExit=" + draft)
                : List.of();
    }

    /** The JVM does not check an archive's bytes, so it gets its name only when it is whole and on disk. */
    void afterExit(boolean orderly) {
        try {
            if (orderly && Files.exists(draft)) {
                try (FileChannel written = FileChannel.open(draft)) {
                    written.force(true);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                // A launcher that was killed has left its drafts.
                try (DirectoryStream<Path> drafts = Files.newDirectoryStream(
                        file.getParent(), other -> other.toString().startsWith(file + "."))) {
                    for (Path other : drafts) {
                        Files.deleteIfExists(other);
                    }
                }
            }
            Files.deleteIfExists(draft);
        } catch (IOException unwritable) {
            // The next start is slower, and its end tries again.
        }
    }
}
