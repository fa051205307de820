package echoes.gateway.http;

import echoes.eventsourcing.Refusal;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** An answer that is not success. It is sent as an RFC 9457 problem document. */
public final class Problem extends RuntimeException {
    public static final String MEDIA_TYPE = "application/problem+json";

    /** @param code stable, for programs */
    public record ProblemDocument(String type, String title, int status, String detail, String code) {}

    private final transient ProblemDocument document;
    private final long retryAfterMillis;

    public Problem(int status, String code, String detail) {
        this(status, code, detail, 0);
    }

    public Problem(int status, String code, String detail, long retryAfterMillis) {
        super(detail, null, false, false);
        this.document = new ProblemDocument(
                "about:blank", HttpResponseStatus.valueOf(status).reasonPhrase(), status, detail, code);
        this.retryAfterMillis = retryAfterMillis;
    }

    public static Problem of(Refusal refusal) {
        return new Problem(
                refusal.code().equals(Refusal.STALE_STATE) ? 409 : 400,
                refusal.code(),
                refusal.detail(),
                refusal.retryAfterMillis());
    }

    /** @param name of a body's field, a parameter or a header */
    public static Problem invalidField(String name, String expected) {
        return new Problem(400, "invalid_field", "'" + name + "' must be " + expected + ".");
    }

    public static Problem unknownField(String name, Collection<String> known) {
        return new Problem(
                400,
                "unknown_field",
                "There is no field '" + name + "'. The fields are: " + String.join(", ", known) + ".");
    }

    public boolean is(String code) {
        return document.code().equals(code);
    }

    ProblemDocument document() {
        return document;
    }

    Map<String, String> headers() {
        Map<String, String> headers = new HashMap<>();
        headers.put("Content-Type", MEDIA_TYPE);
        if (retryAfterMillis > 0) {
            headers.put("Retry-After", Long.toString(Math.ceilDiv(retryAfterMillis, 1000)));
        }
        if (document.status() == 401) {
            headers.put("WWW-Authenticate", "Bearer");
        }
        return headers;
    }
}
