package echoes.analysis.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Rows in aligned columns, for people. The first rows set the widths, so that the rest can stream. */
final class TextTable implements RowSink {
    private static final int MEASURED_ROWS = 1000;

    private final OutputStream out;
    private final List<List<@Nullable Object>> held = new ArrayList<>();
    private List<String> columns = List.of();
    private int[] widths = {};
    private boolean[] numeric = {};
    private boolean started;

    TextTable(OutputStream out) {
        this.out = out;
    }

    @Override
    public void begin(List<String> names) {
        columns = names;
        widths = names.stream().mapToInt(String::length).toArray();
        numeric = new boolean[names.size()];
    }

    @Override
    public void add(List<@Nullable Object> row) throws IOException {
        held.add(row);
        if (held.size() == MEASURED_ROWS) {
            end();
        }
    }

    @Override
    public void end() throws IOException {
        if (!started) {
            started = true;
            held.forEach(this::measure);
            write(columns);
            write(Arrays.stream(widths).mapToObj("-"::repeat).toList());
        }
        for (List<@Nullable Object> row : held) {
            write(row);
        }
        held.clear();
    }

    private void measure(List<@Nullable Object> row) {
        for (int column = 0; column < widths.length; column++) {
            widths[column] = Math.max(widths[column], text(row.get(column)).length());
            numeric[column] |= row.get(column) instanceof Number;
        }
    }

    private void write(List<? extends @Nullable Object> row) throws IOException {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < widths.length; column++) {
            String text = text(row.get(column));
            String padding = " ".repeat(Math.max(0, widths[column] - text.length()));
            line.add(numeric[column] ? padding + text : text + padding);
        }
        out.write((line.toString().stripTrailing() + "\n").getBytes(UTF_8));
    }

    /** A seed is a player's text, and must not steer the terminal. */
    private static String text(@Nullable Object value) {
        return value == null ? "" : Values.text(value).replaceAll("\\p{Cc}", "\uFFFD");
    }
}
