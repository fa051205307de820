package echoes.analysis.schema;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.stream.Column;
import echoes.contracts.Json;
import echoes.contracts.Services;
import echoes.contracts.command.CommandTypes;
import echoes.contracts.event.EventType;
import echoes.contracts.event.MapEvent;
import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.kafka.Topics;
import java.util.Locale;
import java.util.TreeMap;
import java.util.TreeSet;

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
        new TreeMap<>(EventType.ALL).forEach((name, type) -> {
            for (int version = 1; version <= type.versions().version(); version++) {
                message(events, name, version, SchemaFiles.fileOfEvent(name, version))
                        .put("summary", "Written by " + writerOf(type.record()) + ".")
                        .putObject("headers")
                        .put("$ref", "#/components/schemas/EventHeaders");
            }
        });
        ObjectNode gamedata = api.channel(
                "gamedata", Topics.GAMEDATA, "The game data that runs have pinned. The key is its SHA-256.");
        for (int version = 1; version <= Bundle.VERSIONS.version(); version++) {
            message(gamedata, "GameDataPublished", version, SchemaFiles.fileOfGamedata(version));
        }
        ObjectNode commands = api.channel(
                "commands", Topics.COMMANDS, "What players ask for, refused or not. The key is the run's id.");
        new TreeSet<>(CommandTypes.BY_NAME.keySet())
                .forEach(name -> message(commands, name, 1, SchemaFiles.fileOfCommand(name)));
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

    private static ObjectNode message(ObjectNode messages, String name, int version, String schemaFile) {
        ObjectNode message =
                messages.putObject(version == 1 ? name : name + ".v" + version).put("name", name);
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
