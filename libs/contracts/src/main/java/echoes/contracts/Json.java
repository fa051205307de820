package echoes.contracts;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The JSON of events, commands and game data. */
public final class Json {
    /** Ignores fields that it does not know, so that a newer writer may add some during an upgrade. */
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();

    /** Keeps a reader for each type, since the mapper would otherwise look the type up for every event. */
    private static final ClassValue<ObjectReader> READERS = new ClassValue<>() {
        @Override
        protected ObjectReader computeValue(Class<?> type) {
            return MAPPER.readerFor(type);
        }
    };

    private Json() {}

    public static byte[] write(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Only an unknown type of command or value of an enum is an {@link UnknownVersion}. Any other fault is damage. */
    public static <T> T read(byte[] json, Class<T> type) {
        try {
            return requireNonNull(READERS.get(type).<T>readValue(json), "JSON null");
        } catch (IOException failure) {
            if (failure instanceof InvalidTypeIdException command && command.getTypeId() != null) {
                throw new UnknownVersion("the type of command " + command.getTypeId());
            }
            if (failure instanceof InvalidFormatException wrong
                    && wrong.getTargetType().isEnum()) {
                throw new UnknownVersion("the " + wrong.getTargetType().getSimpleName() + " " + wrong.getValue());
            }
            throw new UncheckedIOException(failure);
        }
    }
}
