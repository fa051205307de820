package echoes.analysis.schema;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.Json;
import echoes.contracts.command.CommandTypes;
import echoes.contracts.event.EventType;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.GameData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The folder of schemas: one file for each event and command, one for game data, and the AsyncAPI document. */
public record SchemaFiles(Path folder) {

    static final String ASYNCAPI = "asyncapi.json";

    /** A version's file stays for ever, since the stream keeps events in the version that they were written in. */
    static String fileOfEvent(String type, int version) {
        return versioned("events/" + type, version);
    }

    static String fileOfGamedata(int version) {
        return versioned("gamedata", version);
    }

    private static String versioned(String name, int version) {
        return name + (version == 1 ? "" : ".v" + version) + ".json";
    }

    /** The files of the versions that are now read only through upcasters. */
    static Set<String> superseded() {
        Set<String> files = new HashSet<>();
        EventType.ALL.forEach((name, type) ->
                IntStream.range(1, type.versions().version()).forEach(old -> files.add(fileOfEvent(name, old))));
        IntStream.range(1, Bundle.VERSIONS.version()).forEach(old -> files.add(fileOfGamedata(old)));
        return files;
    }

    static String fileOfCommand(String type) {
        return "commands/" + type + ".json";
    }

    /** What the contracts give today, by path. */
    static SortedMap<String, JsonNode> generated() {
        SortedMap<String, JsonNode> files = new TreeMap<>();
        EventType.ALL.forEach(
                (name, type) -> files.put(fileOfEvent(name, type.versions().version()), document(name, type.record())));
        CommandTypes.BY_NAME.forEach((name, type) -> {
            ObjectNode schema = document(name, type);
            schema.withObject("/properties")
                    .set("type", JsonSchemas.typed("string").put("const", name));
            schema.withArray("/required").add("type");
            files.put(fileOfCommand(name), schema);
        });
        files.put(fileOfGamedata(Bundle.VERSIONS.version()), document("GameDataPublished", GameData.class));
        files.put(ASYNCAPI, AsyncApi.document());
        return files;
    }

    private static ObjectNode document(String title, Class<?> type) {
        return Json.MAPPER
                .createObjectNode()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", title)
                .setAll(JsonSchemas.of(type));
    }

    /** The folder's schemas of current versions, by path. No other file is counted, or ever deleted. */
    SortedMap<String, JsonNode> stored() throws IOException {
        SortedMap<String, JsonNode> files = new TreeMap<>();
        Set<String> superseded = superseded();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> paths = Files.walk(folder, 2)) {
                for (Path file : paths.toList()) {
                    String path = folder.relativize(file).toString();
                    if (path.matches("((events|commands)/\\w+|gamedata|asyncapi)(\\.v\\d+)?\\.json")
                            && !superseded.contains(path)) {
                        files.put(path, Json.MAPPER.readTree(file.toFile()));
                    }
                }
            }
        }
        files.entrySet()
                .removeIf(file ->
                        !file.getValue().has("$schema") && !file.getValue().has("asyncapi"));
        return files;
    }

    /** How today's contracts break the schemas in the folder. */
    public List<String> breaks() throws IOException {
        Map<String, JsonNode> now = generated();
        return stored().entrySet().stream()
                .filter(file -> !file.getKey().equals(ASYNCAPI))
                .flatMap(file -> Compatibility.breaks(
                        file.getValue().path("title").asText(),
                        file.getValue(),
                        now.getOrDefault(file.getKey(), Json.MAPPER.missingNode()))
                        .stream())
                .toList();
    }

    /** Returns the number of files. */
    public int write() throws IOException {
        Map<String, JsonNode> files = generated();
        for (String path : stored().keySet()) {
            if (!files.containsKey(path)) {
                Files.delete(folder.resolve(path));
            }
        }
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        for (Map.Entry<String, JsonNode> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, Json.MAPPER.writer(layout).writeValueAsString(file.getValue()) + "\n");
        }
        return files.size();
    }
}
