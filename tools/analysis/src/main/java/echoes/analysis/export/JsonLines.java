package echoes.analysis.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import echoes.analysis.stream.Column;
import echoes.analysis.stream.JsonLinesReader;
import echoes.analysis.stream.Row;
import java.util.EnumMap;
import java.util.Map;

/** Structured CloudEvents. */
final class JsonLines extends Lines {
    private static final byte[] START =
            "{\"specversion\":\"1.0\",\"datacontenttype\":\"application/json\"".getBytes(UTF_8);
    private static final byte[] VERBATIM = key(JsonLinesReader.VERBATIM);
    private static final Map<Column, byte[]> KEYS = new EnumMap<>(Column.class);

    static {
        Column.ALL.forEach(column -> KEYS.put(column, key(column.key())));
    }

    private static byte[] key(String name) {
        return (",\"" + name + "\":").getBytes(UTF_8);
    }

    @Override
    void write(Row row) {
        put(START);
        for (Column column : Column.ALL) {
            byte[] value = row.cells().get(column);
            if (value != null) {
                put(requireNonNull(KEYS.get(column)));
                if (column.isNumber() || column == Column.DATA) {
                    put(value);
                } else {
                    putText(value);
                }
            }
        }
        if (row.isGamedata()) {
            put(VERBATIM);
            putText(row.data());
        }
        put('}');
        put('\n');
    }

    private void putText(byte[] text) {
        boolean plain = true;
        for (byte each : text) {
            plain &= each >= ' ' && each != '"' && each != '\\';
        }
        put('"');
        put(plain ? text : JsonStringEncoder.getInstance().quoteAsUTF8(new String(text, UTF_8)));
        put('"');
    }
}
