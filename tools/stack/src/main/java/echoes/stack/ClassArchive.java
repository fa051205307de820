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
 * A Java program's class data sharing (CDS) archive, which makes its later starts faster. The first run that exits
 * cleanly writes it into the build's folder.
 */
record ClassArchive(Path file, Path draft) {
    static ClassArchive of(Distribution distribution, String program) {
        Path file = distribution.home().resolve(program + "-" + Runtime.version() + ".jsa");
        return new ClassArchive(file, Path.of(file + "." + UUID.randomUUID()));
    }

    /** @param mayWrite whether this replica may write the archive; only one does, since writing takes seconds */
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

    /** The JVM does not verify an archive, so the draft is renamed only once it is complete and on disk. */
    void afterExit(boolean clean) {
        try {
            if (clean && Files.exists(draft)) {
                try (FileChannel written = FileChannel.open(draft)) {
                    written.force(true);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                // A launcher that was killed may have left drafts behind.
                try (DirectoryStream<Path> drafts = Files.newDirectoryStream(
                        file.getParent(), other -> other.toString().startsWith(file + "."))) {
                    for (Path other : drafts) {
                        Files.deleteIfExists(other);
                    }
                }
            }
            Files.deleteIfExists(draft);
        } catch (IOException unwritable) {
            // The archive is optional. The next start is slower without it, and tries again when it exits.
        }
    }
}
