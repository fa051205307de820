package echoes.gateway.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;

/** Makes up values for the schemas of an OpenAPI document: ones that fit, ones that nearly do, and nonsense. */
record Inventor(JsonNode document, Random dice, Map<String, List<Object>> plausible) {
    private static final List<Object> AWKWARD = List.of(
            "",
            " ",
            "\u0000",
            "a\u0000b",
            "\uD800",
            "灰🌋",
            "\u202Eab",
            "'; drop table account; --",
            "<script>",
            "../..",
            "%",
            "%00",
            "\r\nX: y",
            "x".repeat(200),
            "x".repeat(201),
            "0",
            "-1",
            "2147483648",
            "1e9",
            "NaN",
            "true",
            "null",
            "1-1-1-1-1",
            "00000000-0000-0000-0000-000000000000",
            "2027-02-30",
            "0000-01-01",
            "+999999999-12-31",
            "h999999999_-999999999",
            0,
            1,
            -1,
            Integer.MAX_VALUE,
            Long.MIN_VALUE,
            1.5,
            1e308,
            true,
            false,
            List.of(),
            List.of(List.of()),
            Map.of(),
            Map.of("a", 1));

    <T> T pick(List<T> options) {
        return options.get(dice.nextInt(options.size()));
    }

    /** A field or a parameter. Most are plausible, so that requests get past the first check. */
    Object value(String name, JsonNode schema) {
        JsonNode type = resolve(schema);
        if (dice.nextInt(4) == 0) {
            return pick(AWKWARD);
        }
        if (plausible.containsKey(name)) {
            return pick(plausible.get(name));
        }
        if (type.has("enum")) {
            return type.get("enum").get(dice.nextInt(type.get("enum").size())).asText();
        }
        return switch (type.path("type").asText()) {
            case "boolean" -> dice.nextBoolean();
            case "integer" -> dice.nextInt(30);
            default ->
                type.path("format").asText().equals("uuid")
                        ? new UUID(dice.nextLong(), dice.nextLong()).toString()
                        : "w" + dice.nextInt(1000);
        };
    }

    byte[] body(JsonNode schema) throws IOException {
        Map<String, Object> fields = new LinkedHashMap<>();
        resolve(schema).path("properties").forEachEntry((name, field) -> {
            if (dice.nextInt(3) > 0) {
                fields.put(name, dice.nextInt(20) == 0 ? null : value(name, field));
            }
        });
        byte[] json = new ObjectMapper().writeValueAsBytes(dice.nextInt(15) == 0 ? pick(AWKWARD) : fields);
        return switch (dice.nextInt(15)) {
            case 0 -> Arrays.copyOf(json, dice.nextInt(json.length));
            case 1 -> {
                json[dice.nextInt(json.length)] = (byte) dice.nextInt();
                yield json;
            }
            default -> json;
        };
    }

    private JsonNode resolve(JsonNode schema) {
        if (schema.has("$ref")) {
            return resolve(document.at(schema.get("$ref").asText().substring(1)));
        }
        return schema.has("anyOf") ? resolve(schema.get("anyOf").get(0)) : schema;
    }
}
