package echoes.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.eventsourcing.ContentHash;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;

/** Random text that must not be guessed. Only hashes of tokens and codes are stored. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    public static String token() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes(32));
    }

    /** 96 bits, in groups that can be written down. */
    public static String recoveryCode() {
        return HexFormat.of().withUpperCase().formatHex(bytes(12)).replaceAll("(.{4})(?=.)", "$1-");
    }

    public static String seed() {
        return HexFormat.of().formatHex(bytes(8));
    }

    public static String hash(String secret) {
        return ContentHash.of(secret.getBytes(UTF_8));
    }

    private static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
