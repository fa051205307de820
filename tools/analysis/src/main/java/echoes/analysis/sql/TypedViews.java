package echoes.analysis.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.analysis.DuckDb;
import echoes.analysis.RecordFields;
import echoes.analysis.schema.JsonSchemas;
import echoes.contracts.Json;
import echoes.contracts.event.EventType;
import echoes.contracts.gamedata.GameData;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The views that follow from the contracts: one for each type of event, and some for each file of game data. */
final class TypedViews {
    /** These also get a view that has them though they are inherited or filtered out, for {@code views.sql}. */
    private static final Set<String> FROM_ANY_TIME =
            Set.of("RunStarted", "ChartGenerated", "TownGenerated", "EncounterTriggered", "CombatEnded");

    private TypedViews() {}

    static List<String> statements() {
        List<String> views = new ArrayList<>();
        EventType.ALL.forEach((name, type) -> {
            JsonNode schema = JsonSchemas.of(type.record());
            String fields = schema.path("properties").isEmpty() ? "" : ", unnest(" + typed("data", schema) + ")";
            views.add("create view %s as select run_id, seq, time%s from events where type = '%s'"
                    .formatted(RecordFields.snakeCase(name), fields, name));
            if (FROM_ANY_TIME.contains(name)) {
                views.add(
                        "create view input.%s as select run_id, seq, time, inherited%s from input.events where type = '%s'"
                                .formatted(RecordFields.snakeCase(name), fields, name));
            }
        });
        JsonSchemas.of(GameData.class).path("properties").forEachEntry((file, schema) -> {
            views.add(gamedataView(List.of(file), schema));
            schema.path("properties").forEachEntry((key, inner) -> {
                if (entriesOf(inner).has("properties")) {
                    views.add(gamedataView(List.of(file, key), inner));
                }
            });
        });
        return views;
    }

    /** A map has a row for each {@code id}, a list one for each {@code index}, and anything else one row. */
    private static String gamedataView(List<String> path, JsonNode schema) {
        String value = typed("data -> '$." + String.join(".", path) + "'", schema);
        String name = "gamedata_" + String.join("_", path);
        if (!entriesOf(schema).has("properties")) {
            return "create view %s as select gamedata, unnest(%s) from gamedata".formatted(name, value);
        }
        String entries = schema.has("items")
                ? "generate_subscripts(whole, 1) - 1 as index, unnest(whole) as entry"
                : "unnest(map_keys(whole)) as id, unnest(map_values(whole)) as entry";
        return """
                create view %s as select * exclude (entry), unnest(entry)
                from (select gamedata, %s from (select gamedata, %s as whole from gamedata))""".formatted(name, entries, value);
    }

    private static JsonNode entriesOf(JsonNode schema) {
        return schema.path(schema.has("items") ? "items" : "additionalProperties");
    }

    private static String typed(String json, JsonNode schema) {
        return "json_transform(" + json + ", " + DuckDb.literal(new String(Json.write(typeOf(schema)), UTF_8)) + ")";
    }

    private static String typeOf(JsonNode schema) {
        JsonNode entries = entriesOf(schema);
        return switch (schema.path("type").asText()) {
            case "string" -> "varchar";
            case "boolean" -> "boolean";
            case "number" -> "double";
            case "integer" -> schema.path("format").asText().equals("int64") ? "bigint" : "integer";
            case "array" -> (entries.isArray() ? commonType(entries) : typeOf(entries)) + "[]";
            default -> entries.isObject() ? "map(varchar, " + typeOf(entries) + ")" : struct(schema.path("properties"));
        };
    }

    private static String commonType(JsonNode tuple) {
        List<String> types =
                tuple.valueStream().map(TypedViews::typeOf).distinct().toList();
        return types.size() == 1 ? types.getFirst() : "json";
    }

    private static String struct(JsonNode fields) {
        return fields.isEmpty()
                ? "json"
                : fields.propertyStream()
                        .map(field -> '"' + field.getKey() + "\" " + typeOf(field.getValue()))
                        .collect(Collectors.joining(", ", "struct(", ")"));
    }
}
