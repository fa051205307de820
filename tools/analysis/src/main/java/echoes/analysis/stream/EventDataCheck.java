package echoes.analysis.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.RecordFields;
import echoes.contracts.Json;
import echoes.contracts.event.Event;
import echoes.contracts.event.EventType;
import echoes.contracts.event.GameCatalogue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Checks the data of events. A mistake is an {@link IllegalArgumentException} that names the field. */
public final class EventDataCheck {
    private static final Map<String, ObjectReader> READERS = readers();

    private EventDataCheck() {}

    static Event decode(Cells cells) {
        String type = cells.text(Column.TYPE);
        ObjectReader reader = READERS.get(type);
        if (reader == null) {
            throw new IllegalArgumentException("this version knows no event of the type " + quoted(type));
        }
        try {
            Event event = reader.readValue(EventType.named(type)
                    .versions()
                    .upcast(cells.number(Column.SCHEMAVERSION), cells.required(Column.DATA)));
            if (event == null) {
                throw new IllegalArgumentException("data is null");
            }
            return event;
        } catch (InvalidNullException absent) {
            throw new IllegalArgumentException(fieldOf(absent) + " is missing", absent);
        } catch (JsonMappingException mistake) {
            throw new IllegalArgumentException(fieldOf(mistake) + ": " + mistake.getOriginalMessage(), mistake);
        } catch (IOException | UncheckedIOException mistake) {
            throw new IllegalArgumentException("data is not JSON", mistake);
        }
    }

    /** Leaves the data as it is, unless it would not fit on a line of JSON. */
    static void check(Cells cells) {
        decode(cells);
        byte[] data = cells.required(Column.DATA);
        boolean plain = data[0] == '{';
        for (byte each : data) {
            plain &= each < 0 || each >= ' ';
        }
        if (!plain) {
            restore(cells);
        }
    }

    /** Gives the data the bytes that the services wrote, whatever a tool has done to its keys and numbers. */
    static void restore(Cells cells) {
        byte[] given = cells.required(Column.DATA);
        byte[] written = GameCatalogue.INSTANCE.encode(decode(cells));
        if (!Arrays.equals(given, written)) {
            cells.set(Column.DATA, Json.write(spelledAs(tree(written), tree(given))));
        }
    }

    /** The given JSON with the model's order of keys and form of numbers. Data of another version keeps its own fields. */
    private static JsonNode spelledAs(JsonNode model, JsonNode given) {
        if (same(model, given)) {
            return model;
        }
        if (given instanceof ObjectNode fields) {
            ObjectNode ordered = fields.objectNode();
            model.propertyStream()
                    .filter(field -> fields.has(field.getKey()))
                    .forEach(field ->
                            ordered.set(field.getKey(), spelledAs(field.getValue(), fields.get(field.getKey()))));
            fields.forEachEntry(ordered::putIfAbsent);
            return ordered;
        }
        for (int index = 0; given instanceof ArrayNode items && index < items.size(); index++) {
            items.set(index, spelledAs(model.path(index), items.get(index)));
        }
        return given;
    }

    public static JsonNode tree(byte[] json) {
        return Json.read(json, JsonNode.class);
    }

    /** As JSON sees it: keys have no order, and 1 is 1.0. */
    public static boolean same(JsonNode one, JsonNode other) {
        return one.equals(
                (a, b) -> a.isNumber() && b.isNumber()
                        ? Double.compare(a.doubleValue(), b.doubleValue())
                        : a.equals(b) ? 0 : 1,
                other);
    }

    /** Text from outside, made safe for a terminal and short enough for a message. */
    public static String quoted(Object text) {
        String whole = text instanceof JsonNode ? text.toString() : new String(Json.write(text.toString()), UTF_8);
        return whole.length() <= 120 ? whole : whole.substring(0, 120) + "...";
    }

    private static String fieldOf(JsonMappingException mistake) {
        StringBuilder field = new StringBuilder("data");
        mistake.getPath()
                .forEach(step ->
                        field.append('.').append(step.getFieldName() == null ? step.getIndex() : step.getFieldName()));
        return field.toString();
    }

    private static Map<String, ObjectReader> readers() {
        ObjectMapper strict = Json.MAPPER.copy().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        strict.setAnnotationIntrospector(new JacksonAnnotationIntrospector() {
            @Override
            public JsonSetter.Value findSetterInfo(Annotated member) {
                return member instanceof AnnotatedParameter field
                                && field.getDeclaringClass().isRecord()
                                && !RecordFields.isOptional(
                                        field.getDeclaringClass().getRecordComponents()[field.getIndex()])
                        ? JsonSetter.Value.forValueNulls(Nulls.FAIL)
                        : super.findSetterInfo(member);
            }
        });
        Map<String, ObjectReader> readers = new HashMap<>();
        EventType.ALL.forEach((name, type) -> readers.put(name, strict.readerFor(type.record())));
        return readers;
    }
}
