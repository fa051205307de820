package echoes.stack;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A log file that moves to {@code NAME.1} when it reaches a size, so that two of that size are all there is. */
record RollingLog(Path file, long limitBytes) {
    void copy(InputStream output) throws IOException {
        byte[] buffer = new byte[16_384];
        for (int length = output.read(buffer); length >= 0; length = output.read(buffer)) {
            append(Arrays.copyOf(buffer, length));
        }
    }

    private void append(byte[] bytes) {
        try {
            if (Files.exists(file) && Files.size(file) + bytes.length > limitBytes) {
                Files.move(file, file.resolveSibling(file.getFileName() + ".1"), REPLACE_EXISTING);
            }
            Files.write(file, bytes, CREATE, APPEND);
        } catch (IOException unwritable) {
            // The lines are dropped: a process whose output nobody reads would block.
        }
    }
}
