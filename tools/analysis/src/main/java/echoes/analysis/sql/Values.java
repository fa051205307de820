package echoes.analysis.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.stream.EventDataCheck;
import echoes.contracts.Json;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;

/** DuckDB's values as plain ones: numbers, truths, text, lists and maps. */
final class Values {
    private Values() {}

    static List<String> names(ResultSet rows) throws SQLException {
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
            names.add(rows.getMetaData().getColumnLabel(column));
        }
        return names;
    }

    static List<@Nullable Object> of(ResultSet row) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>();
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            values.add(plain(row.getObject(column)));
        }
        return values;
    }

    /** Lists and maps are written as JSON. */
    static String text(Object plain) {
        return plain instanceof List<?> || plain instanceof Map<?, ?>
                ? new String(Json.write(plain), UTF_8)
                : plain.toString();
    }

    private static @Nullable Object plain(@Nullable Object value) throws SQLException {
        return switch (value) {
            case null -> null;
            case Double number
            when Double.isFinite(number) && Math.abs(number) >= 1e7 && Math.abs(number) < 1e16 ->
                new BigDecimal(BigDecimal.valueOf(number).toPlainString());
            case Number _, Boolean _ -> value;
            case OffsetDateTime time -> time.toInstant().toString();
            case Timestamp time -> time.toLocalDateTime().toString();
            case org.duckdb.JsonNode json -> EventDataCheck.tree(json.toString().getBytes(UTF_8));
            case DuckDBStruct struct -> plain(struct.getMap());
            case Array array -> {
                List<@Nullable Object> list = new ArrayList<>();
                for (Object item : (Object[]) array.getArray()) {
                    list.add(plain(item));
                }
                yield list;
            }
            case Map<?, ?> map -> {
                Map<String, @Nullable Object> entries = new LinkedHashMap<>();
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    entries.put(String.valueOf(entry.getKey()), plain(entry.getValue()));
                }
                yield entries;
            }
            default -> value.toString();
        };
    }
}
