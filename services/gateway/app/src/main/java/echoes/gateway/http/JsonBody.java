package echoes.gateway.http;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import echoes.contracts.Json;
import echoes.eventsourcing.RunId;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A request's JSON object, read strictly: a misspelt {@code seq} must not quietly turn off de-duplication. */
public final class JsonBody {
    static final int MAX_BYTES = 16_384;

    private static final int MAX_TEXT_LENGTH = 200;

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");
    private static final ObjectReader READER = Json.MAPPER
            .reader()
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final JsonNode json;

    private JsonBody(JsonNode json) {
        this.json = json;
    }

    /** No body counts as an empty object. */
    public static JsonBody read(InputStream request, List<String> fields) {
        JsonNode json = parse(request);
        if (!json.isObject() && !json.isMissingNode()) {
            throw new Problem(400, "malformed_json", "The body must be a JSON object.");
        }
        json.fieldNames().forEachRemaining(field -> {
            if (!fields.contains(field)) {
                throw new Problem(
                        400,
                        "unknown_field",
                        "There is no field '" + field + "'. The fields are: " + String.join(", ", fields) + ".");
            }
        });
        return new JsonBody(json);
    }

    public static Problem invalid(String field, String expected) {
        return new Problem(400, "invalid_field", "'" + field + "' must be " + expected + ".");
    }

    static Problem tooLarge() {
        return new Problem(413, "body_too_large", "The body is larger than the limit of " + MAX_BYTES + " bytes.");
    }

    /** A whole number counts as its digits, since seeds are often written so. */
    public @Nullable String text(String field) {
        if (!json.hasNonNull(field)) {
            return null;
        }
        JsonNode value = json.get(field);
        String text = value.isTextual() || value.isIntegralNumber() ? value.asText() : "";
        if (text.isBlank()
                || text.length() > MAX_TEXT_LENGTH
                || UNPRINTABLE.matcher(text).find()) {
            throw invalid(field, "text of 1 to " + MAX_TEXT_LENGTH + " printable characters");
        }
        return text;
    }

    public String required(String field) {
        String text = text(field);
        if (text == null) {
            throw invalid(field, "given");
        }
        return text;
    }

    public @Nullable UUID id(String field) {
        String text = text(field);
        if (text != null && !RunId.UUID_TEXT.matcher(text).matches()) {
            throw invalid(field, "a UUID");
        }
        return text == null ? null : UUID.fromString(text);
    }

    public boolean flag(String field, boolean fallback) {
        if (json.hasNonNull(field) && !json.get(field).isBoolean()) {
            throw invalid(field, "true or false");
        }
        return json.path(field).asBoolean(fallback);
    }

    public @Nullable Integer count(String field) {
        if (!json.hasNonNull(field)) {
            return null;
        }
        if (!json.get(field).isInt() || json.get(field).intValue() < 0) {
            throw invalid(field, "a whole number, 0 or more");
        }
        return json.get(field).intValue();
    }

    private static JsonNode parse(InputStream request) {
        try {
            byte[] bytes = request.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw tooLarge();
            }
            return READER.readTree(bytes);
        } catch (JsonProcessingException malformed) {
            throw new Problem(
                    400,
                    "malformed_json",
                    "The body is not valid JSON: "
                            + malformed.getOriginalMessage().replaceFirst(" \\(\\w+ (marker|\\w+ starting) at .*", ""));
        } catch (IOException unreadable) {
            throw new Problem(400, "malformed_json", "The body cannot be read: " + unreadable.getMessage());
        }
    }
}
