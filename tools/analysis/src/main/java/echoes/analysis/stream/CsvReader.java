package echoes.analysis.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import echoes.tools.ProgressListener;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a CSV export, also one that pandas, R or a spreadsheet has saved again. */
final class CsvReader implements ExportFiles.Batches {
    private record Line(long number, List<String> values) {}

    private static final String SEPARATORS = ",;\t|";
    private static final int MOST_TITLE_LINES = 20;

    /** How tools write a missing value. No column can hold one of these. */
    private static final Set<String> MISSING =
            Set.of("", "NA", "N/A", "#N/A", "NaN", "nan", "None", "NULL", "null", "\\N");

    private static final int SPREADSHEET_CELL_CHARS = 32_767;

    /** A spreadsheet may count a cell's quotes, and so cut it a little sooner. */
    private static final int SHORTEST_CUT_CHARS = SPREADSHEET_CELL_CHARS - 32;

    private final Path file;
    private final Set<String> only;
    private final BufferedReader text;
    private final CsvParser csv;
    private final Header header;
    private final int width;
    private long headerLine;

    CsvReader(ExportFile file, Set<String> only, ProgressListener progress) throws IOException {
        this.file = file.path();
        this.only = only;
        this.text = new BufferedReader(new InputStreamReader(file.open(progress), UTF_8.newDecoder()));
        try {
            String line = findHeader();
            char separator = separatorOf(line).orElseThrow();
            List<String> names = names(line, separator);
            this.header = new Header(this.file, names);
            this.width = names.size();
            this.csv = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES).createParser(text);
            csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
        } catch (IOException | RuntimeException failure) {
            text.close();
            throw failure;
        }
    }

    private String findHeader() throws IOException {
        for (String line = text.readLine(); line != null && headerLine++ <= MOST_TITLE_LINES; line = text.readLine()) {
            if (separatorOf(line).isPresent()) {
                return line;
            }
        }
        throw new IllegalArgumentException(
                file + " is not an export: it has no header with the columns id, source, type, ...");
    }

    /** The one that splits the line into the names of several columns. */
    private static Optional<Character> separatorOf(String line) {
        return SEPARATORS
                .chars()
                .mapToObj(separator -> (char) separator)
                .filter(separator -> names(line, separator).stream()
                                .filter(name -> Header.columnNamed(name) != null)
                                .count()
                        > 2)
                .findFirst();
    }

    private static List<String> names(String line, char separator) {
        return List.of(line.replace("\"", "").split(Pattern.quote(String.valueOf(separator)), -1));
    }

    @Override
    public @Nullable Supplier<List<Row>> next() throws IOException {
        List<Line> batch = new ArrayList<>();
        long number = headerLine + 1;
        try {
            while (batch.size() < Source.BATCH_ROWS && csv.nextToken() != null) {
                number = headerLine + csv.currentLocation().getLineNr();
                List<String> values = new ArrayList<>(width);
                while (csv.nextToken() == JsonToken.VALUE_STRING) {
                    values.add(csv.getText());
                }
                batch.add(new Line(number, values));
            }
        } catch (JacksonException mistake) {
            // A cell that a spreadsheet has cut spills into the next line, and is the better thing to name.
            parse(batch);
            throw ExportFiles.damage(file + ", line " + number + " is not CSV", mistake);
        }
        return batch.isEmpty() ? null : () -> parse(batch);
    }

    private List<Row> parse(List<Line> batch) {
        List<Row> rows = new ArrayList<>(batch.size());
        for (Line line : batch) {
            Cells cells = cells(line.values());
            try {
                if (cells.bytes() > 0 && !isHeaderAgain(cells) && !ExportFiles.isOfAnotherRun(cells, only)) {
                    rows.add(ExportFiles.row(cells));
                }
            } catch (RuntimeException mistake) {
                throw ExportFiles.damage(file + ", line " + line.number(), isCut(cells) ? cut(cells) : mistake);
            }
        }
        return rows;
    }

    private Cells cells(List<String> values) {
        Cells cells = new Cells();
        for (Column column : Column.ALL) {
            int place = header.placeOf(column);
            String value = place < values.size() ? values.get(place).strip() : "";
            cells.set(column, value.length() <= 4 && MISSING.contains(value) ? null : value.getBytes(UTF_8));
        }
        return cells;
    }

    /** As in files that were joined end to end. */
    private static boolean isHeaderAgain(Cells cells) {
        return cells.get(Column.SEQ) != null && Header.columnNamed(cells.text(Column.SEQ)) == Column.SEQ;
    }

    private static boolean isCut(Cells damaged) {
        int length =
                damaged.get(Column.DATA) == null ? 0 : damaged.text(Column.DATA).length();
        return damaged.get(Column.ID) != null && length >= SHORTEST_CUT_CHARS && length <= SPREADSHEET_CELL_CHARS;
    }

    private static IllegalArgumentException cut(Cells cells) {
        return new IllegalArgumentException(String.format(
                Locale.ROOT,
                "the data cell of %s was cut short, since a spreadsheet's cell holds only %,d characters; use the export as it was written",
                EventDataCheck.quoted(cells.text(Column.ID)),
                SPREADSHEET_CELL_CHARS));
    }

    @Override
    public void close() throws IOException {
        try (text) {
            csv.close();
        }
    }
}
