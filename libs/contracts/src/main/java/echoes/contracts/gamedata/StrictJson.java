package echoes.contracts.gamedata;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.module.SimpleModule;
import echoes.contracts.Json;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Collectors;

/** Reads a file that a person wrote. A mistake is an {@link IllegalArgumentException} that names file, key and reason. */
public final class StrictJson {
    private static final ObjectReader READER = Json.MAPPER
            .copy()
            .registerModule(new SimpleModule().setDeserializerModifier(new BeanDeserializerModifier() {
                @Override
                public JsonDeserializer<?> modifyDeserializer(
                        DeserializationConfig config, BeanDescription type, JsonDeserializer<?> plain) {
                    return Checked.class.isAssignableFrom(type.getBeanClass()) ? new Checking(plain) : plain;
                }
            }))
            .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .reader()
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT);

    private StrictJson() {}

    /** Reports a mistake of syntax with its line number. */
    public static JsonNode parse(String file, byte[] content) throws IOException {
        try {
            return READER.forType(JsonNode.class).readValue(content);
        } catch (JsonProcessingException mistake) {
            throw new IllegalArgumentException(
                    file + ": line " + mistake.getLocation().getLineNr() + ": " + mistake.getOriginalMessage(),
                    mistake);
        }
    }

    /** Converts the JSON to the type. It fails if a key is missing or unknown, or a value is outside its limits. */
    public static Object bind(String file, JsonNode json, Type type) throws IOException {
        Check.that(!json.isNull(), file + ": it must not be null");
        try {
            return READER.forType(Json.MAPPER.constructType(type)).readValue(json);
        } catch (JsonMappingException mistake) {
            String key = mistake.getPath().stream()
                    .map(step -> step.getFieldName() == null ? Integer.toString(step.getIndex()) : step.getFieldName())
                    .collect(Collectors.joining("."));
            throw new IllegalArgumentException(
                    file + ": " + (key.isEmpty() ? "" : key + ": ") + reason(mistake), mistake);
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

    /** Checks each record as it is read, so that Jackson adds its path to the message. */
    private static final class Checking extends DelegatingDeserializer {
        Checking(JsonDeserializer<?> plain) {
            super(plain);
        }

        @Override
        protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> plain) {
            return new Checking(plain);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            Checked value = (Checked) super.deserialize(parser, context);
            try {
                value.check();
            } catch (IllegalArgumentException mistake) {
                throw JsonMappingException.from(context, mistake.getMessage());
            }
            return value;
        }
    }
}
