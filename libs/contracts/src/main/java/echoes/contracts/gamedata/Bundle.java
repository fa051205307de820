package echoes.contracts.gamedata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.Json;
import echoes.eventsourcing.ContentHash;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;

/** All of the game data as one JSON document. A run pins its hash, so a later change never alters that run. */
public record Bundle(String hash, String json) {
    /** The data that this build was made with. Spacing and line endings in its files do not change the hash. */
    public static Bundle builtIn() {
        ObjectNode files = Json.MAPPER.createObjectNode();
        for (RecordComponent part : GameData.class.getRecordComponents()) {
            String file = "gamedata/" + part.getName() + ".json";
            try (InputStream content = requireNonNull(Bundle.class.getResourceAsStream("/" + file), file)) {
                files.set(part.getName(), StrictJson.read(file, content.readAllBytes(), part.getGenericType()));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        byte[] json = Json.write(files);
        return new Bundle(ContentHash.of(json), new String(json, UTF_8));
    }

    public GameData data() {
        return Json.read(json.getBytes(UTF_8), GameData.class);
    }
}
