package echoes.analysis.schema;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the changes to a schema under which old records would not fit it, or new ones would not fit old readers. */
final class Compatibility {
    private Compatibility() {}

    static List<String> breaks(String name, JsonNode before, JsonNode now) {
        List<String> breaks = new ArrayList<>();
        compare(name, before, now, breaks);
        return breaks;
    }

    private static void compare(String path, JsonNode before, JsonNode now, List<String> breaks) {
        if (now.isMissingNode()) {
            breaks.add(path + " is gone");
            return;
        }
        if (!kind(before).equals(kind(now))) {
            breaks.add(path + " was " + kind(before) + " and is now " + kind(now));
            return;
        }
        Set<String> values = texts(now.path("enum"));
        texts(before.path("enum")).stream()
                .filter(value -> !values.contains(value))
                .forEach(value -> breaks.add(path + " can no longer be " + value));
        compareFields(path, before, now, breaks);
        for (String inner : List.of("items", "additionalProperties", "propertyNames")) {
            JsonNode part = before.path(inner);
            if (part.isObject()) {
                compare(path + "[]", part, now.path(inner), breaks);
            }
            for (int index = 0; part.isArray() && index < part.size(); index++) {
                compare(
                        path + "[" + index + "]",
                        part.get(index),
                        now.path(inner).path(index),
                        breaks);
            }
        }
    }

    private static void compareFields(String path, JsonNode before, JsonNode now, List<String> breaks) {
        JsonNode fields = now.path("properties");
        before.path("properties")
                .forEachEntry((field, schema) -> compare(path + "." + field, schema, fields.path(field), breaks));
        Set<String> wasRequired = texts(before.path("required"));
        Set<String> isRequired = texts(now.path("required"));
        fields.forEachEntry((field, _) -> {
            if (wasRequired.contains(field) != isRequired.contains(field)) {
                breaks.add(
                        path + "." + field + (isRequired.contains(field) ? " is newly required" : " is now optional"));
            }
        });
    }

    private static String kind(JsonNode schema) {
        return Stream.of("title", "type", "format", "maxItems")
                        .filter(schema::has)
                        .map(key -> schema.get(key).asText())
                        .collect(Collectors.joining(" "))
                + (schema.has("enum") ? " from a list" : "");
    }

    private static Set<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
