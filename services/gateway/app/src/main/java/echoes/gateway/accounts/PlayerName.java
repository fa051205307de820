package echoes.gateway.accounts;

import echoes.gateway.http.Problem;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** A player's public name. It may be in any script, and clients must show it as plain text. */
record PlayerName(String text) {
    private static final int MOST_CHARACTERS = 32;
    /** Invisible characters could hide or reorder text. Joiners are allowed, since Persian, Indic scripts and emoji need them. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{C}&&[^\\u200C\\u200D]]|[\\u115F\\u1160\\u3164\\uFFA0\\u2800]");

    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{S}]");

    static PlayerName of(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFC)
                .replaceAll("\\p{Z}+", " ")
                .strip();
        if (text.codePointCount(0, text.length()) > MOST_CHARACTERS
                || INVISIBLE.matcher(text).find()
                || !VISIBLE.matcher(text).find()) {
            throw Problem.invalidField("name", "1 to " + MOST_CHARACTERS + " visible characters");
        }
        return new PlayerName(text);
    }

    /** Returns the same key for names that differ only in case, width or joiners, so that only one of them can be taken. */
    String key() {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("[\\u200C\\u200D\\u034F\\uFE00-\\uFE0F]", "")
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }
}
