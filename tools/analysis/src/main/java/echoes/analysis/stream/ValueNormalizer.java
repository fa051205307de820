package echoes.analysis.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what pandas, R, DuckDB and spreadsheets do to numbers and times. What could mean two things is refused. */
final class ValueNormalizer {
    /** A column of numbers with an empty cell becomes one of floats. Three zeros might be thousands. */
    private static final Pattern FLOAT = Pattern.compile("(\\d+)[.,](?!000$)0+");

    private static final Pattern YEAR_FIRST = Pattern.compile(
            "(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)[T ](\\d\\d?):(\\d\\d):(\\d\\d)(?:[.,](\\d{1,9}))? ?(?:Z|UTC|([+-][\\d:]+))?",
            Pattern.CASE_INSENSITIVE);

    /** As pandas writes a time in JSON. With 13 digits, no other unit gives a time in this century. */
    private static final Pattern EPOCH_MILLIS = Pattern.compile("\\d{13}");

    private ValueNormalizer() {}

    static void restore(Cells cells) {
        for (Column column : Column.ALL) {
            if (column.isNumber() && !isDigits(cells.required(column))) {
                Matcher number = FLOAT.matcher(cells.text(column));
                if (number.matches()) {
                    cells.set(column, number.group(1).getBytes(UTF_8));
                }
            }
        }
        cells.set(Column.TIME, time(cells.text(Column.TIME)).toString().getBytes(UTF_8));
    }

    private static boolean isDigits(byte[] text) {
        for (byte each : text) {
            if (each < '0' || each > '9') {
                return false;
            }
        }
        return true;
    }

    /** An export's times are in UTC, so one that has lost its zone still is. */
    private static Instant time(String text) {
        Matcher time = YEAR_FIRST.matcher(text);
        if (!time.matches()) {
            if (EPOCH_MILLIS.matcher(text).matches()) {
                return Instant.ofEpochMilli(Long.parseLong(text));
            }
            throw new IllegalArgumentException("time is " + EventDataCheck.quoted(text)
                    + ", but must have the year first and its seconds, as 2027-01-31 18:00:00.250 has");
        }
        IntUnaryOperator part = group -> Integer.parseInt(time.group(group));
        try {
            return LocalDateTime.of(
                            part.applyAsInt(1),
                            part.applyAsInt(2),
                            part.applyAsInt(3),
                            part.applyAsInt(4),
                            part.applyAsInt(5),
                            part.applyAsInt(6),
                            Integer.parseInt(Objects.requireNonNullElse(time.group(7), "") + "000000000", 0, 9, 10))
                    .toInstant(time.group(8) == null ? ZoneOffset.UTC : ZoneOffset.of(time.group(8)));
        } catch (DateTimeException impossible) {
            throw new IllegalArgumentException(
                    "time is " + EventDataCheck.quoted(text) + ", which is no time", impossible);
        }
    }
}
