package echoes.analysis.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import echoes.contracts.Json;
import echoes.tools.ProgressListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads structured CloudEvents, one a line. */
public final class JsonLinesReader implements ExportFiles.Batches {
    /** Game data's exact text. Its hash depends on the order of its keys, which other tools do not keep. */
    public static final String VERBATIM = "verbatim";

    private static final int MAX_LINE_BYTES = 2 << 20;
    private static final int BATCH_BYTES = 256 << 10;

    private final Path file;
    private final Set<String> only;
    private final InputStream in;
    private final byte[] buffer = new byte[MAX_LINE_BYTES];
    private int held;
    private long linesRead;

    JsonLinesReader(ExportFile file, Set<String> only, ProgressListener progress) throws IOException {
        this.file = file.path();
        this.only = only;
        this.in = file.open(progress);
    }

    @Override
    public @Nullable Supplier<List<Row>> next() throws IOException {
        long firstLine = linesRead + 1;
        int whole = 0;
        while (whole == 0) {
            if (held == buffer.length) {
                throw new IllegalArgumentException(file + ", line " + firstLine + ": it is longer than 2 MiB");
            }
            int read = in.readNBytes(buffer, held, Math.min(BATCH_BYTES, buffer.length - held));
            if (read == 0) {
                whole = held;
                break;
            }
            for (int end = held + read; held < end; held++) {
                if (buffer[held] == '\n') {
                    linesRead++;
                    whole = held + 1;
                }
            }
        }
        byte[] lines = Arrays.copyOf(buffer, whole);
        System.arraycopy(buffer, whole, buffer, 0, held - whole);
        held -= whole;
        return whole == 0 ? null : () -> parse(lines, firstLine);
    }

    private List<Row> parse(byte[] lines, long firstLine) {
        List<Row> rows = new ArrayList<>();
        long number = firstLine;
        for (int start = 0, end = 0; start < lines.length; start = ++end, number++) {
            while (end < lines.length && lines[end] != '\n') {
                end++;
            }
            try (JsonParser line = Json.MAPPER.createParser(lines, start, end - start)) {
                if (line.nextToken() != null) {
                    Cells cells = cells(line);
                    if (!ExportFiles.isOfAnotherRun(cells, only)) {
                        rows.add(ExportFiles.row(cells));
                    }
                }
            } catch (IOException | RuntimeException mistake) {
                throw ExportFiles.damage(file + ", line " + number, mistake);
            }
        }
        return rows;
    }

    private static Cells cells(JsonParser line) throws IOException {
        if (line.currentToken() != JsonToken.START_OBJECT) {
            throw new IllegalArgumentException("it is not a JSON object");
        }
        Cells cells = new Cells();
        byte[] verbatim = null;
        for (String key = line.nextFieldName(); key != null; key = line.nextFieldName()) {
            Column column = Column.withKey(key);
            JsonToken token = line.nextToken();
            if (column != null && cells.get(column) != null) {
                throw new IllegalArgumentException(key + " is there twice");
            } else if (column == Column.DATA) {
                // A table's column of JSON comes back from pandas or DuckDB as text.
                cells.set(
                        column, token == JsonToken.VALUE_STRING ? line.getText().getBytes(UTF_8) : copy(line));
            } else if (column != null && token.isStructStart()) {
                throw new IllegalArgumentException(key + " is neither text nor a number");
            } else if (column != null && token != JsonToken.VALUE_NULL) {
                cells.set(column, line.getText().getBytes(UTF_8));
            } else if (key.equals(VERBATIM) && token == JsonToken.VALUE_STRING) {
                verbatim = line.getText().getBytes(UTF_8);
            } else {
                line.skipChildren();
            }
        }
        if (line.nextToken() != null) {
            throw new IllegalArgumentException("there is more than one record on it");
        }
        if (verbatim != null
                && EventDataCheck.same(
                        EventDataCheck.tree(verbatim), EventDataCheck.tree(cells.required(Column.DATA)))) {
            cells.set(Column.DATA, verbatim);
        }
        return cells;
    }

    private static byte[] copy(JsonParser value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
        try (JsonGenerator out = Json.MAPPER.getFactory().createGenerator(bytes)) {
            out.copyCurrentStructure(value);
        }
        return bytes.toByteArray();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
