package echoes.analysis.schema;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.Json;
import echoes.contracts.command.CommandTypes;
import echoes.contracts.gamedata.GameData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The folder of schemas: one file for each event and command, one for game data, and the AsyncAPI document. */
public record SchemaFiles(Path folder) {
    static final String GAMEDATA = "gamedata.json";
    static final String ASYNCAPI = "asyncapi.json";

    static String fileOfEvent(String type) {
        return "events/" + type + ".json";
    }

    static String fileOfCommand(String type) {
        return "commands/" + type + ".json";
    }

    static SortedMap<String, Class<?>> commands() {
        SortedMap<String, Class<?>> commands = new TreeMap<>();
        Arrays.stream(CommandTypes.forJackson()).forEach(type -> commands.put(type.getName(), type.getType()));
        return commands;
    }

    /** What the contracts give today, by path. */
    static SortedMap<String, JsonNode> generated() {
        SortedMap<String, JsonNode> files = new TreeMap<>();
        EventTypes.ALL.forEach((name, type) -> files.put(fileOfEvent(name), document(name, type)));
        commands().forEach((name, type) -> {
            ObjectNode schema = document(name, type);
            schema.withObject("/properties")
                    .set("type", JsonSchemas.typed("string").put("const", name));
            schema.withArray("/required").add("type");
            files.put(fileOfCommand(name), schema);
        });
        files.put(GAMEDATA, document("GameDataPublished", GameData.class));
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

    /** What the folder holds, by path. A file that is not one of these schemas is not counted, or ever deleted. */
    SortedMap<String, JsonNode> stored() throws IOException {
        SortedMap<String, JsonNode> files = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> paths = Files.walk(folder, 2)) {
                for (Path file : paths.toList()) {
                    String path = folder.relativize(file).toString();
                    if (path.matches("((events|commands)/\\w+|gamedata|asyncapi)\\.json")) {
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
