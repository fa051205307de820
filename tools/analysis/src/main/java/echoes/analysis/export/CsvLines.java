package echoes.analysis.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.stream.Column;
import echoes.analysis.stream.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
public final class CsvLines extends Lines {
    static final byte[] HEADER = line(Column.ALL.stream().map(Column::key).toList());

    CsvLines() {}

    /** Numbers stay numbers, and anything else is text. */
    public static byte[] line(List<? extends @Nullable Object> values) {
        CsvLines csv = new CsvLines();
        for (int index = 0; index < values.size(); index++) {
            Object value = values.get(index);
            if (value instanceof Number) {
                csv.put(value.toString().getBytes(UTF_8));
            } else if (value != null) {
                csv.putText(value.toString().getBytes(UTF_8));
            }
            csv.put(index == values.size() - 1 ? '\n' : ',');
        }
        return csv.bytes();
    }

    @Override
    void write(Row row) {
        for (Column column : Column.ALL) {
            byte[] value = row.cells().get(column);
            if (value != null) {
                putText(value);
            }
            put(column == Column.DATA ? '\n' : ',');
        }
    }

    private void putText(byte[] text) {
        boolean formula = isFormula(text);
        boolean plain = !formula;
        for (byte each : text) {
            // Some spreadsheets split at a semicolon or a tab, where a formula could then begin.
            plain &= each != ',' && each != '"' && each != ';' && (each < 0 || each >= ' ');
        }
        if (plain) {
            put(text);
            return;
        }
        put('"');
        if (formula) {
            put('\'');
        }
        int from = 0;
        for (int at = 0; at < text.length; at++) {
            if (text[at] == '"') {
                put(text, from, at + 1);
                from = at;
            }
        }
        put(text, from, text.length);
        put('"');
    }

    private static boolean isFormula(byte[] text) {
        for (byte each : text) {
            if (each != ' ') {
                return "=+-@\t\r\n".indexOf(each) >= 0;
            }
        }
        return false;
    }
}
