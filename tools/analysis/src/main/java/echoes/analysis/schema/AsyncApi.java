package echoes.analysis.schema;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.stream.Column;
import echoes.contracts.Json;
import echoes.contracts.Services;
import echoes.contracts.event.MapEvent;
import echoes.eventsourcing.kafka.Topics;
import java.util.Locale;

/** The AsyncAPI 3 document of the topics that others may read. */
final class AsyncApi {
    private final ObjectNode document = Json.MAPPER.createObjectNode();

    private AsyncApi() {}

    static ObjectNode document() {
        AsyncApi api = new AsyncApi();
        api.document.put("asyncapi", "3.0.0").put("defaultContentType", "application/json");
        api.document
                .putObject("info")
                .put("title", "Echoes of the Ash")
                .put("version", "1")
                .put("description", "CloudEvents 1.0 in Kafka's binary mode. See docs/events.md.");
        ObjectNode events = api.channel("events", Topics.EVENTS, "Every run's events. The key is the run's id.");
        EventTypes.ALL.forEach((name, type) -> message(events, name, SchemaFiles.fileOfEvent(name))
                .put("summary", "Written by " + writerOf(type) + ".")
                .putObject("headers")
                .put("$ref", "#/components/schemas/EventHeaders"));
        message(
                api.channel(
                        "gamedata", Topics.GAMEDATA, "The game data that runs have pinned. The key is its SHA-256."),
                "GameDataPublished",
                SchemaFiles.GAMEDATA);
        ObjectNode commands = api.channel(
                "commands", Topics.COMMANDS, "What players ask for, refused or not. The key is the run's id.");
        SchemaFiles.commands().keySet().forEach(name -> message(commands, name, SchemaFiles.fileOfCommand(name)));
        api.document.withObject("/components/schemas").set("EventHeaders", headers());
        return api.document;
    }

    private static String writerOf(Class<?> type) {
        return type.getEnclosingClass() == MapEvent.class
                ? Services.MAPGEN
                : type.getEnclosingClass().getSimpleName().replace("Event", "").toLowerCase(Locale.ROOT);
    }

    private ObjectNode channel(String name, String topic, String description) {
        document.withObject("/operations/" + name)
                .put("action", "send")
                .putObject("channel")
                .put("$ref", "#/channels/" + name);
        return document.withObject("/channels/" + name)
                .put("address", topic)
                .put("description", description)
                .putObject("messages");
    }

    private static ObjectNode message(ObjectNode messages, String name, String schemaFile) {
        ObjectNode message = messages.putObject(name).put("name", name);
        message.putObject("payload").put("$ref", "./" + schemaFile);
        return message;
    }

    private static ObjectNode headers() {
        ObjectNode schema = JsonSchemas.typed("object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required").add("ce_specversion").add("content-type");
        properties.set("ce_specversion", JsonSchemas.typed("string").put("const", "1.0"));
        properties.set("content-type", JsonSchemas.typed("string").put("const", "application/json"));
        for (Column column : Column.ALL) {
            if (column != Column.DATA) {
                properties.set("ce_" + column.key(), JsonSchemas.typed("string").put("description", column.meaning()));
                if (!column.isOptional()) {
                    required.add("ce_" + column.key());
                }
            }
        }
        return schema;
    }
}
