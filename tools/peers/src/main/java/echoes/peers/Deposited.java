package echoes.peers;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;

/** The one event of every contender. As JSON it has 250 bytes. */
public record Deposited(String account, long amount, String note) {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final String NOTE = "n".repeat(179);

    static List<Deposited> several(String account, int count) {
        return Collections.nCopies(count, new Deposited(account, 1, NOTE));
    }

    static byte[] write(Object value) {
        try {
            return JSON.writeValueAsBytes(value);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static <T> T read(byte[] json, Class<T> type) {
        try {
            return JSON.readValue(json, type);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
