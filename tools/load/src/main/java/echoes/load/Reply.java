package echoes.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** An answer from a gateway. */
@SuppressWarnings("ArrayRecordComponent") // Replies are not compared.
public record Reply(int status, @Nullable String retryAfter, byte[] body) {
    /** The status when the connection failed, or nothing came in time. */
    public static final int NONE = 0;

    /** Whether the same request should be sent again. The load balancer answers 502 when its gateway has died. */
    boolean isUndecided() {
        return status == NONE || status == 202 || status >= 500;
    }

    public JsonNode json() {
        return Json.read(body, JsonNode.class);
    }

    /** Reads an outcome's run and seq. They come first in the JSON, so the rest is not parsed. */
    public Position position() {
        try (JsonParser outcome = Json.MAPPER.createParser(body)) {
            return new Position(RunId.parse(next(outcome, "run_id")), Integer.parseInt(next(outcome, "seq")));
        } catch (IOException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    private static String next(JsonParser json, String field) throws IOException {
        while (json.nextValue() != null) {
            if (field.equals(json.currentName())) {
                return json.getText();
            }
        }
        throw new IOException("The answer has no " + field);
    }

    @Override
    public String toString() {
        return status + " " + new String(body, 0, Math.min(body.length, 300), UTF_8);
    }
}
