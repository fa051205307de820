package echoes.cli.events;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import echoes.contracts.Json;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;

/** Writes structured CloudEvents, one a line. */
final class JsonLines implements AutoCloseable {
    private final JsonGenerator json;

    JsonLines(OutputStream out) throws IOException {
        this.json = Json.MAPPER
                .createGenerator(new BufferedOutputStream(out, 1 << 16))
                .setRootValueSeparator(null);
    }

    void write(Map<String, Object> attributes, byte[] data) {
        try (JsonParser body = Json.MAPPER.createParser(data)) {
            json.writeStartObject();
            for (Map.Entry<String, Object> attribute : attributes.entrySet()) {
                if (attribute.getValue() instanceof Integer number) {
                    json.writeNumberField(attribute.getKey(), number);
                } else {
                    json.writeStringField(
                            attribute.getKey(), attribute.getValue().toString());
                }
            }
            json.writeStringField("datacontenttype", "application/json");
            json.writeFieldName("data");
            body.nextToken();
            json.copyCurrentStructure(body);
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
