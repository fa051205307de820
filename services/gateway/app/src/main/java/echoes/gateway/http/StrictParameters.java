package echoes.gateway.http;

import static java.util.Objects.requireNonNull;

import echoes.contracts.map.Direction;
import echoes.eventsourcing.RunId;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts typed path and query parameters. Quarkus alone would answer a bad one with 404, and take {@code ture} for false. */
@Provider
public final class StrictParameters implements ParamConverterProvider {
    /** @param parser throws for text that has the right form and still is no value */
    private record Format(String expected, Pattern form, Function<String, ?> parser) {
        Format(String expected, String form, Function<String, ?> parser) {
            this(expected, Pattern.compile(form), parser);
        }
    }

    private static final Map<Class<?>, Format> FORMATS = Map.of(
            RunId.class, new Format("a run's id", ".*", RunId::parse),
            UUID.class, new Format("a UUID", RunId.UUID_TEXT, UUID::fromString),
            Integer.class, new Format("a whole number, 1 or more", "[1-9]\\d{0,8}", Integer::valueOf),
            boolean.class, new Format("true or false", "true|false", Boolean::valueOf),
            LocalDate.class, new Format("a date such as 2027-01-31", ".*", LocalDate::parse),
            Direction.class,
                    new Format(
                            "one of " + Direction.ALL,
                            "[a-zA-Z]+",
                            name -> Direction.valueOf(name.toUpperCase(Locale.ROOT))));

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        for (Annotation annotation : annotations) {
            String name = annotation instanceof PathParam path
                    ? path.value()
                    : annotation instanceof QueryParam query ? query.value() : null;
            if (name != null && FORMATS.containsKey(type)) {
                return new ParamConverter<>() {
                    @Override
                    @SuppressWarnings("unchecked") // Class.cast refuses the box of a primitive type.
                    public T fromString(String text) {
                        return (T) parse(name, type, text);
                    }

                    @Override
                    public String toString(T value) {
                        return String.valueOf(value);
                    }
                };
            }
        }
        return null;
    }

    static Object parse(String name, Class<?> type, String text) {
        Format format = requireNonNull(FORMATS.get(type), type::getName);
        try {
            if (format.form.matcher(text).matches()) {
                return format.parser.apply(text);
            }
        } catch (IllegalArgumentException | DateTimeException malformed) {
            // The Problem below tells the client what is expected.
        }
        throw Problem.invalidField(name, format.expected);
    }
}
