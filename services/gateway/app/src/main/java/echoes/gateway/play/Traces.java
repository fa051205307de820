package echoes.gateway.play;

import io.vertx.core.http.HttpServerRequest;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** The W3C trace context that a command and all its events carry. */
final class Traces {
    private static final Pattern TRACEPARENT = Pattern.compile("00-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}");

    private Traces() {}

    /** The caller's, if it sent one. */
    static String of(HttpServerRequest request) {
        String given = request.getHeader("traceparent");
        if (given != null && TRACEPARENT.matcher(given).matches()) {
            return given;
        }
        return "00-" + randomHex() + randomHex() + "-" + randomHex() + "-00";
    }

    private static String randomHex() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }
}
