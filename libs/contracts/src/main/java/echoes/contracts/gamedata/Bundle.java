package echoes.contracts.gamedata;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.Json;
import echoes.contracts.Upcasters;
import echoes.eventsourcing.ContentHash;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All of the game data as one JSON document. A run pins its hash, so a later change never alters that run. Spacing
 * and line endings in the files do not change the hash.
 */
public record Bundle(String hash, String json) {
    /** A bundle travels as one Kafka record, of which a broker takes 1 MB by default. */
    private static final int MOST_BYTES = 512 * 1024;

    /** An upcaster gives a new key the value under which older runs play on as they did. */
    public static final Upcasters VERSIONS = new Upcasters("the game data", List.of());

    /** The data's version is in {@code version.json}, and under this key in a bundle. Without it, the version is 1. */
    private static final String VERSION = "version";

    private interface Source {
        @Nullable
        InputStream open(String file) throws IOException;
    }

    /** The data that this build was made with. */
    public static Bundle builtIn() {
        return load("gamedata", file -> Bundle.class.getResourceAsStream("/gamedata/" + file));
    }

    /** A mistake is an {@link IllegalArgumentException} that names the file, the key and the reason. */
    public static Bundle read(Path folder) {
        Check.that(Files.isDirectory(folder), folder + ": there is no such folder of game data");
        return load(
                folder.toString(),
                file -> Files.isRegularFile(folder.resolve(file)) ? Files.newInputStream(folder.resolve(file)) : null);
    }

    /** Converts a bundle of any version up to this build's to today's shape. */
    public static byte[] upcast(byte[] bundle) {
        return Json.write(upcast(Json.read(bundle, ObjectNode.class)));
    }

    /** Reads a bundle that a run has pinned. It was checked when it was made, and is not held to today's limits. */
    public static GameData parse(byte[] bundle) {
        return Json.read(upcast(bundle), GameData.class);
    }

    public GameData data() {
        return parse(json.getBytes(UTF_8));
    }

    private static ObjectNode upcast(ObjectNode files) {
        return VERSIONS.upcast(files.path(VERSION).asInt(1), files).put(VERSION, VERSIONS.version());
    }

    private static Bundle load(String folder, Source source) {
        try {
            ObjectNode files = readFiles(source);
            byte[] json = Json.write(files);
            JsonNode version = files.path(VERSION);
            Check.that(
                    version.isMissingNode() || (version.isInt() && VERSIONS.reads(version.intValue())),
                    "version.json: it must be a whole number from 1 to " + VERSIONS.version());
            upcast(files);
            for (RecordComponent part : GameData.class.getRecordComponents()) {
                String file = part.getName() + ".json";
                Check.that(files.has(part.getName()), file + ": there is no such file");
                StrictJson.bind(file, files.get(part.getName()), part.getGenericType());
            }
            CrossReferences.check(parse(json));
            return new Bundle(ContentHash.of(json), new String(json, UTF_8));
        } catch (IllegalArgumentException | IOException mistake) {
            throw new IllegalArgumentException(folder + "/" + mistake.getMessage(), mistake);
        }
    }

    /** Skips any file that is missing, since an upcaster may supply one that an older version lacks. */
    private static ObjectNode readFiles(Source source) {
        List<String> names = new ArrayList<>(List.of(VERSION));
        Stream.of(GameData.class.getRecordComponents()).forEach(part -> names.add(part.getName()));
        ObjectNode files = Json.MAPPER.createObjectNode();
        int room = MOST_BYTES;
        for (String name : names) {
            String file = name + ".json";
            try (InputStream stream = source.open(file)) {
                if (stream != null) {
                    byte[] content = stream.readNBytes(room + 1);
                    room -= content.length;
                    Check.that(room >= 0, file + ": the files together must not be over " + MOST_BYTES + " bytes");
                    files.set(name, StrictJson.parse(file, content));
                }
            } catch (IOException unreadable) {
                throw new IllegalArgumentException(file + ": it cannot be read: " + unreadable, unreadable);
            }
        }
        return files;
    }
}
