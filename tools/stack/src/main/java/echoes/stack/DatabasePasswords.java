package echoes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The database roles' passwords: one file for each under {@code passwords/}, made when first asked for. */
record DatabasePasswords(Path data) {
    private static final SecureRandom RANDOM = new SecureRandom();

    String of(String role) throws IOException {
        return Files.readString(file(role)).strip();
    }

    Path file(String role) throws IOException {
        Path file = data.resolve("passwords").resolve(role);
        if (Files.notExists(file)) {
            byte[] secret = new byte[24];
            RANDOM.nextBytes(secret);
            Files.createDirectories(file.getParent());
            DataFolder.replace(file, HexFormat.of().formatHex(secret).getBytes(UTF_8));
        }
        return file;
    }
}
