package echoes.analysis.sql;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.export.CsvLines;
import echoes.contracts.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes a query's rows as they come. */
public interface RowSink {
    enum Style {
        TABLE,
        CSV,
        JSONL;

        public RowSink to(OutputStream out) {
            return switch (this) {
                case TABLE -> new TextTable(out);
                case CSV -> new Csv(out);
                case JSONL -> new JsonObjects(out, new ArrayList<>());
            };
        }
    }

    void begin(List<String> columns) throws IOException;

    void add(List<@Nullable Object> row) throws IOException;

    default void end() throws IOException {}

    record Csv(OutputStream out) implements RowSink {
        @Override
        public void begin(List<String> columns) throws IOException {
            out.write(CsvLines.line(columns));
        }

        @Override
        public void add(List<@Nullable Object> row) throws IOException {
            List<@Nullable Object> cells = new ArrayList<>();
            row.forEach(value -> cells.add(value == null || value instanceof Number ? value : Values.text(value)));
            out.write(CsvLines.line(cells));
        }
    }

    record JsonObjects(OutputStream out, List<String> keys) implements RowSink {
        @Override
        public void begin(List<String> columns) {
            if (Set.copyOf(columns).size() < columns.size()) {
                throw new IllegalArgumentException("two columns have one name; give one another with AS");
            }
            keys.addAll(columns);
        }

        @Override
        public void add(List<@Nullable Object> row) throws IOException {
            ObjectNode object = Json.MAPPER.createObjectNode();
            for (int column = 0; column < row.size(); column++) {
                object.putPOJO(keys.get(column), row.get(column));
            }
            out.write(Json.write(object));
            out.write('\n');
        }
    }
}
