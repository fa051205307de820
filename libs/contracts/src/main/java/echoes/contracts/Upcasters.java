package echoes.contracts;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;

/**
 * The chain that brings stored JSON up to today's shape. The first upcaster edits version 1 into version 2, the next 2
 * into 3, and so on, so a version cannot be raised without a way to read the one before.
 *
 * @param name what the JSON is, for messages
 */
public record Upcasters(String name, List<Consumer<ObjectNode>> chain) {
    /** The version that this build writes. */
    public int version() {
        return chain.size() + 1;
    }

    public boolean reads(int version) {
        return version >= 1 && version <= version();
    }

    /** Edits the JSON in place, and returns it. */
    public ObjectNode upcast(int version, ObjectNode json) {
        if (!reads(version)) {
            throw new UnknownVersion("schema version " + version + " of " + name);
        }
        chain.subList(version - 1, chain.size()).forEach(upcaster -> upcaster.accept(json));
        return json;
    }

    /** Returns JSON of today's version as it is, without parsing it. */
    public byte[] upcast(int version, byte[] json) {
        return version == version() ? json : Json.write(upcast(version, Json.read(json, ObjectNode.class)));
    }
}
