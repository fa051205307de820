package echoes.contracts.map;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import java.io.IOException;

/** Reads {@code [q, r]} directly. A town has a thousand hexes, and Jackson's reflection is slow for so many. */
public final class HexReader extends JsonDeserializer<Hex> {
    private static final Flyweights<Hex> READ = new Flyweights<>();

    @Override
    public Hex deserialize(JsonParser json, DeserializationContext context) throws IOException {
        if (json.isExpectedStartArrayToken()) {
            Hex hex = new Hex(coordinate(json, context), coordinate(json, context));
            if (json.nextToken() == JsonToken.END_ARRAY) {
                return READ.share(hex, (hex.q() << 16) + hex.r());
            }
        }
        return context.reportInputMismatch(Hex.class, "a hex is [q, r]");
    }

    private static int coordinate(JsonParser json, DeserializationContext context) throws IOException {
        if (!json.nextToken().isNumeric()) {
            context.reportInputMismatch(Hex.class, "a hex is [q, r]");
        }
        return json.getIntValue();
    }
}
