package echoes.analysis.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.analysis.Samples;
import echoes.analysis.export.Output;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Exports as pandas, R and spreadsheets save them. */
class SavedAgainTest {
    private static final List<Row> ROWS = Samples.with(Samples.run(0)
            .subList(0, Samples.first(Samples.run(0), "TimeAdvanced").seq() - 1));

    @TempDir
    Path folder;

    private static String csv(String separator, BiFunction<Column, String, String> respell) {
        StringBuilder text = new StringBuilder(
                Column.ALL.stream().map(Column::key).collect(Collectors.joining(separator, "", "\r\n")));
        for (Row row : ROWS) {
            text.append(Column.ALL.stream()
                    .map(column -> row.cells().get(column) == null
                            ? ""
                            : '"'
                                    + respell.apply(column, row.cells().text(column))
                                            .replace("\"", "\"\"")
                                    + '"')
                    .collect(Collectors.joining(separator, "", "\r\n")));
        }
        return text.toString();
    }

    private static String csv(Column changed, UnaryOperator<String> respell) {
        return csv(",", (column, text) -> column == changed ? respell.apply(text) : text);
    }

    private List<String> read(String name, byte[] content) throws IOException {
        return Samples.lines(Samples.read(Samples.file(Files.write(folder.resolve(name), content)), Selection.ALL));
    }

    private List<String> read(String csv) throws IOException {
        return read("events.csv", csv.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                ",  ! .0 ! uuuu-MM-dd HH:mm:ss.SSSSSSxxx ! Z",
                ",  ! '' ! uuuu-MM-dd HH:mm:ss.SSSx      ! +02",
                ";  ! '' ! uuuu/MM/dd HH:mm:ss.SSS       ! Z",
                "'\t' ! ,0 ! uuuu/M/d H:mm:ss,SSS          ! Z"
            })
    void separatorsNumbersAndTimesReadTheSame(String separator, String fraction, String times, String zone)
            throws IOException {
        DateTimeFormatter format = DateTimeFormatter.ofPattern(times).withZone(ZoneOffset.of(zone));

        assertThat(read(csv(
                        separator,
                        (column, text) -> column.isNumber()
                                ? text + fraction
                                : column == Column.TIME ? format.format(Instant.parse(text)) : text)))
                .isEqualTo(Samples.lines(ROWS));
    }

    @Test
    void aTitleEmptyRowsRsMissingValuesAndJoinedFilesReadTheSame() throws IOException {
        String plain = csv(Column.ID, text -> text);

        assertThat(read("\uFEFFsep=,\nEvents\n\n" + plain.replace(",,", ",NA,") + ",,,\n\uFEFF" + plain))
                .isEqualTo(Samples.lines(ROWS));
    }

    @Test
    void jsonlMadeFromATableReadsTheSame() throws IOException {
        List<String> lines = Samples.altered(
                ROWS,
                "RunStarted",
                event -> event.put("seq", 1.0)
                        .put("time", Instant.parse(event.get("time").asText()).toEpochMilli())
                        .put("data", event.get("data").toString())
                        .putNull("verbatim"));

        assertThat(read("events.jsonl", String.join("\n", lines).getBytes(UTF_8)))
                .isEqualTo(Samples.lines(ROWS));
    }

    @Test
    void whatIsAmbiguousOrLostIsRefusedWithItsLine() {
        assertThatThrownBy(() -> read(csv(Column.TIME, _ -> "01/05/2027 17:57:46")))
                .hasMessageContainingAll("line 3:", "01/05/2027", "year first");
        assertThatThrownBy(() -> read(csv(Column.TIME, _ -> "2027-01-05 17:57")))
                .hasMessageContainingAll("line 3:", "seconds");
        assertThatThrownBy(() -> read(csv(Column.SEQ, _ -> "1.000")))
                .hasMessageContainingAll("line 3:", "seq", "1.000");
        assertThatThrownBy(() -> read(csv(Column.ID, text -> text).replaceFirst("cause", "why")))
                .hasMessageEndingWith("lacks 1 column: cause");
        assertThatThrownBy(() -> read("events.csv", csv(Column.ID, text -> text).getBytes(StandardCharsets.UTF_16)))
                .hasMessageContaining("not UTF-8");
    }

    @Test
    void aCellThatASpreadsheetCutIsNamed() {
        Row chart = Samples.first(ROWS, "ChartGenerated");
        String cut = csv(
                Column.DATA,
                text -> text.startsWith("{\"chart\"")
                        ? ("{\"chart\":\"" + "x".repeat(40_000)).substring(0, 32_767)
                        : text);

        assertThatThrownBy(() -> read(cut))
                .hasMessageContainingAll("line " + (chart.seq() + 2) + ":", chart.id(), "cut short", "32,767");
    }

    @Test
    void jsonlIsReadUnderAnyNameAndNothingElseIs() throws IOException {
        for (String name : List.of("old.xlsx", "old.jsonl.gz", "old.csv.gz")) {
            assertThat(read(name, Output.jsonLines(ROWS))).isEqualTo(Samples.lines(ROWS));
        }
        assertThatThrownBy(() -> read("book.xlsx", "PK".getBytes(UTF_8))).hasMessageContaining(Format.EXTENSIONS);
        assertThatThrownBy(() -> read("cut.parquet", "PAR1".getBytes(UTF_8)))
                .hasMessageEndingWith("not a Parquet file, or is cut short or damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"events.jsonl.gz", "events.CSV.GZ"})
    void gzipIsWrittenAndRead(String name) throws IOException {
        Output.to(folder.resolve(name)).write(Stream.of(ROWS));
        byte[] packed = Files.readAllBytes(folder.resolve(name));

        assertThat(packed).startsWith(0x1f, 0x8b);
        assertThat(read(name, packed)).isEqualTo(Samples.lines(ROWS));
        assertThatThrownBy(() -> read(name, Arrays.copyOf(packed, packed.length - 100)))
                .hasMessageContaining("cut short");
    }
}
