package echoes.contracts.gamedata;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import echoes.contracts.Json;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.stream.Collectors;

/** Reads a file that a person wrote. A mistake is an {@link IllegalArgumentException} that names file, key and reason. */
public final class StrictJson {
    private static final ObjectReader READER = Json.MAPPER
            .reader()
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT);

    private StrictJson() {}

    /** The file's JSON, once it is known to make a valid {@code type}. */
    public static JsonNode read(String file, byte[] content, Type type) throws IOException {
        try {
            READER.forType(Json.MAPPER.constructType(type)).readValue(content);
            return READER.readTree(content);
        } catch (JsonMappingException mistake) {
            String key = mistake.getPath().stream()
                    .map(step -> step.getFieldName() == null ? Integer.toString(step.getIndex()) : step.getFieldName())
                    .collect(Collectors.joining("."));
            throw new IllegalArgumentException(
                    file + ": " + (key.isEmpty() ? "" : key + ": ") + reason(mistake), mistake);
        } catch (JsonProcessingException mistake) {
            throw new IllegalArgumentException(
                    file + ": line " + mistake.getLocation().getLineNr() + ": " + mistake.getOriginalMessage(),
                    mistake);
        }
    }

    private static String reason(JsonMappingException mistake) {
        if (mistake instanceof UnrecognizedPropertyException) {
            return "there is no such key";
        }
        return mistake instanceof ValueInstantiationException && mistake.getCause() != null
                ? String.valueOf(mistake.getCause().getMessage())
                : mistake.getOriginalMessage();
    }
}
