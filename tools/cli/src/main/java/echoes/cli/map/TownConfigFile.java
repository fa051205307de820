package echoes.cli.map;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.Json;
import echoes.contracts.gamedata.StrictJson;
import echoes.contracts.gamedata.TownConfig;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a town config that a person wrote. A mistake names the file and the key, as the file spells it. */
final class TownConfigFile {
    private static final int MOST_BYTES = 64 * 1024;
    private static final List<String> EXTENTS = List.of("spread", "grid_size");
    private static final Map<String, String> OTHER_SPELLINGS = Map.of(
            "type_a_dist", "center",
            "type_a_offset", "center_offset",
            "type_b_dist", "outer",
            "type_b_offset", "outer_offset",
            "type_c_dist", "edge",
            "type_c_offset", "edge_offset");

    private final Path file;
    private final Map<String, String> speltAs = new HashMap<>();

    private TownConfigFile(Path file) {
        this.file = file;
    }

    /** A key that is left out has its value in {@code defaults}, but a missing {@code grid_size} sets no least size. */
    static TownConfig read(Path file, TownConfig defaults) {
        try (InputStream content = Files.newInputStream(file)) {
            return new TownConfigFile(file).parse(content.readNBytes(MOST_BYTES + 1), defaults);
        } catch (NoSuchFileException missing) {
            throw new IllegalArgumentException(file + ": there is no such file", missing);
        } catch (IOException failure) {
            throw new IllegalArgumentException(file + ": it cannot be read: " + failure.getMessage(), failure);
        }
    }

    private TownConfig parse(byte[] content, TownConfig defaults) throws IOException {
        require(content.length <= MOST_BYTES, "a config must be at most " + MOST_BYTES + " bytes");
        JsonNode written = StrictJson.parse(file.toString(), content);
        require(written.isObject(), "a config must be a JSON object");

        ObjectNode config = Json.MAPPER.valueToTree(defaults);
        config.set("grid_size", Json.MAPPER.valueToTree(new TownConfig.Extent(0, 0)));
        for (Map.Entry<String, JsonNode> entry : written.properties()) {
            String spelling = entry.getKey();
            String key = OTHER_SPELLINGS.getOrDefault(spelling, spelling);
            require(config.has(key), spelling + ": there is no such key");
            String earlier = speltAs.put(key, spelling);
            require(earlier == null, earlier + " and " + spelling + " are the same key; keep one");
            JsonNode value = entry.getValue();
            config.set(key, EXTENTS.contains(key) ? extent(key, value) : number(spelling, value));
        }
        try {
            return (TownConfig) StrictJson.bind("", config, TownConfig.class);
        } catch (IllegalArgumentException mistake) {
            String reason = String.valueOf(mistake.getMessage()).substring(": ".length());
            String key = reason.split("[ :]", 2)[0];
            throw new IllegalArgumentException(
                    file + ": " + speltAs.getOrDefault(key, key) + reason.substring(key.length()), mistake);
        }
    }

    private JsonNode extent(String key, JsonNode value) {
        boolean pair = value.size() == 2 && (value.isArray() || (value.has("x") && value.has("y")));
        require(pair, key + " must be [x, y] or {\"x\": x, \"y\": y}");
        ObjectNode extent = Json.MAPPER.createObjectNode();
        extent.set("x", number(key + ".x", value.isArray() ? value.path(0) : value.path("x")));
        extent.set("y", number(key + ".y", value.isArray() ? value.path(1) : value.path("y")));
        return extent;
    }

    /** Many tools write every number with a point or an exponent, so 7.68e6 counts as whole. */
    private JsonNode number(String key, JsonNode value) {
        require(value.isNumber(), key + " must be a number, not " + value);
        require(value.canConvertToLong(), key + " is out of range");
        if (key.equals("culler")) {
            return value;
        }
        require(value.canConvertToExactIntegral(), key + " must be a whole number, not " + value);
        return LongNode.valueOf(value.asLong());
    }

    private void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(file + ": " + otherwise);
        }
    }
}
