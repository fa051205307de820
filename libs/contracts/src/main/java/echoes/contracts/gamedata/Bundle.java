package echoes.contracts.gamedata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.Json;
import echoes.eventsourcing.ContentHash;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * All of the game data as one JSON document. A run pins its hash, so a later change never alters that run. Spacing
 * and line endings in the files do not change the hash.
 */
public record Bundle(String hash, String json) {
    /** A bundle travels as one Kafka record, of which a broker takes 1 MB by default. */
    private static final int MOST_BYTES = 512 * 1024;

    private interface Source {
        InputStream open(String file) throws IOException;
    }

    /** The data that this build was made with. */
    public static Bundle builtIn() {
        return load("gamedata", file -> requireNonNull(Bundle.class.getResourceAsStream("/gamedata/" + file), file));
    }

    /** A mistake is an {@link IllegalArgumentException} that names the file, the key and the reason. */
    public static Bundle read(Path folder) {
        Check.that(Files.isDirectory(folder), folder + ": there is no such folder of game data");
        return load(folder.toString(), file -> {
            Check.that(Files.isRegularFile(folder.resolve(file)), file + ": there is no such file");
            return Files.newInputStream(folder.resolve(file));
        });
    }

    public GameData data() {
        return Json.read(json.getBytes(UTF_8), GameData.class);
    }

    private static Bundle load(String folder, Source source) {
        try {
            ObjectNode files = Json.MAPPER.createObjectNode();
            int room = MOST_BYTES;
            for (RecordComponent part : GameData.class.getRecordComponents()) {
                String file = part.getName() + ".json";
                try (InputStream stream = source.open(file)) {
                    byte[] content = stream.readNBytes(room + 1);
                    room -= content.length;
                    Check.that(room >= 0, file + ": the files together must not be over " + MOST_BYTES + " bytes");
                    files.set(part.getName(), StrictJson.read(file, content, part.getGenericType()));
                } catch (IOException unreadable) {
                    throw new IllegalArgumentException(file + ": it cannot be read: " + unreadable, unreadable);
                }
            }
            byte[] json = Json.write(files);
            Bundle bundle = new Bundle(ContentHash.of(json), new String(json, UTF_8));
            CrossReferences.check(bundle.data());
            return bundle;
        } catch (IllegalArgumentException mistake) {
            throw new IllegalArgumentException(folder + "/" + mistake.getMessage(), mistake);
        }
    }
}
