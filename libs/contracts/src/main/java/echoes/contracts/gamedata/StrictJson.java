package echoes.contracts.gamedata;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import echoes.contracts.Json;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Collectors;

/** Reads a file that a person wrote. A mistake is an {@link IllegalArgumentException} that names file, key and reason. */
public final class StrictJson {
    private static final ObjectReader READER = Json.MAPPER
            .copy()
            .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .reader()
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT);

    private StrictJson() {}

    /** The file's JSON, once it is known to make a valid {@code type}. */
    public static JsonNode read(String file, byte[] content, Type type) throws IOException {
        try {
            Object value = READER.forType(Json.MAPPER.constructType(type)).readValue(content);
            Check.that(value != null, file + ": it must not be null");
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
        return switch (mistake) {
            case UnrecognizedPropertyException _ -> "there is no such key";
            case InvalidNullException _ -> "it is missing";
            case InvalidFormatException wrong -> "'" + wrong.getValue() + "' is not " + expected(wrong.getTargetType());
            case MismatchedInputException wrong
            when wrong.getTargetType() != null -> "it must be " + expected(wrong.getTargetType());
            default ->
                mistake.getCause() instanceof IllegalArgumentException check
                        ? String.valueOf(check.getMessage())
                        : mistake.getOriginalMessage();
        };
    }

    private static String expected(Class<?> type) {
        if (type.isEnum()) {
            return "one of " + Json.MAPPER.valueToTree(type.getEnumConstants());
        }
        return switch (type.getSimpleName()) {
            case "int", "long", "Integer", "Hours" -> "a whole number";
            case "double", "Double" -> "a number";
            case "boolean" -> "true or false";
            case "String" -> "text";
            default -> List.class.isAssignableFrom(type) ? "one list, in [ ]" : "one object, in { }";
        };
    }
}
