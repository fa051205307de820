package echoes.gateway.http;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import echoes.contracts.Json;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads every request body into its record, as JSON whatever its media type, which {@code curl -d} needs. A component is
 * required unless it is {@link Nullable}. Jackson's own binding would coerce values and word its errors for Java programmers,
 * and a misspelt {@code seq} must not quietly turn off de-duplication.
 */
@Provider
public final class StrictBodyReader implements MessageBodyReader<Record> {
    private record Field(Class<?> type, boolean required) {}

    private record Shape(Map<String, Field> fields, Constructor<?> constructor) {}

    static final int MAX_BYTES = 16_384;
    private static final int MAX_TEXT_LENGTH = 200;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");
    private static final ObjectReader READER = Json.MAPPER
            .reader()
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final Map<Class<?>, Shape> shapes = new ConcurrentHashMap<>();

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return true;
    }

    @Override
    public Record readFrom(
            Class<Record> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream body) {
        JsonNode json = parse(body);
        if (!json.isObject() && !json.isMissingNode()) {
            throw new Problem(400, "malformed_json", "The body must be a JSON object.");
        }
        Shape shape = shapes.computeIfAbsent(type, StrictBodyReader::shapeOf);
        json.fieldNames().forEachRemaining(name -> {
            if (!shape.fields.containsKey(name)) {
                throw Problem.unknownField(name, shape.fields.keySet());
            }
        });
        List<@Nullable Object> values = new ArrayList<>();
        shape.fields.forEach((name, field) -> {
            if (field.required && !json.hasNonNull(name)) {
                throw Problem.invalidField(name, "given");
            }
            values.add(json.hasNonNull(name) ? valueOf(name, field.type, json.get(name)) : null);
        });
        try {
            return type.cast(shape.constructor.newInstance(values.toArray()));
        } catch (ReflectiveOperationException failure) {
            // A record's own constructor checks its fields against each other.
            throw failure.getCause() instanceof Problem problem ? problem : new IllegalStateException(failure);
        }
    }

    static Problem tooLarge() {
        return new Problem(413, "body_too_large", "The body is larger than the limit of " + MAX_BYTES + " bytes.");
    }

    private static Shape shapeOf(Class<?> record) {
        Map<String, Field> fields = new LinkedHashMap<>();
        for (RecordComponent component : record.getRecordComponents()) {
            fields.put(
                    SnakeCaseStrategy.INSTANCE.translate(component.getName()),
                    new Field(component.getType(), !component.getAnnotatedType().isAnnotationPresent(Nullable.class)));
        }
        return new Shape(fields, record.getConstructors()[0]);
    }

    private static Object valueOf(String name, Class<?> type, JsonNode value) {
        if (type == Boolean.class) {
            require(value.isBoolean(), name, "true or false");
            return value.booleanValue();
        }
        if (type == Integer.class || type == int.class) {
            require(value.isInt() && value.intValue() >= 0, name, "a whole number, 0 or more");
            return value.intValue();
        }
        // A whole number counts as its digits, since seeds are often written so.
        String text = value.isTextual() || value.isIntegralNumber() ? value.asText() : "";
        require(
                !text.isBlank()
                        && text.length() <= MAX_TEXT_LENGTH
                        && !UNPRINTABLE.matcher(text).find(),
                name,
                "text of 1 to " + MAX_TEXT_LENGTH + " printable characters");
        return type == String.class ? text : StrictParameters.parse(name, type, text);
    }

    private static void require(boolean valid, String name, String expected) {
        if (!valid) {
            throw Problem.invalidField(name, expected);
        }
    }

    /** No body at all counts as an empty object. */
    private static JsonNode parse(InputStream body) {
        try {
            byte[] bytes = body.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw tooLarge();
            }
            return READER.readTree(bytes);
        } catch (JsonProcessingException malformed) {
            String reason = malformed.getOriginalMessage().replaceFirst(" \\(\\w+ (marker|\\w+ starting) at .*", "");
            throw new Problem(400, "malformed_json", "The body is not valid JSON: " + reason);
        } catch (IOException unreadable) {
            throw new Problem(400, "malformed_json", "The body cannot be read: " + unreadable.getMessage());
        }
    }
}
