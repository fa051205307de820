package echoes.analysis.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import echoes.analysis.Samples;
import echoes.analysis.export.Output;
import echoes.contracts.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExportFilesTest {
    private static final List<Row> ROWS = Samples.with(Samples.run(0));

    @TempDir
    Path folder;

    private List<String> read(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("events.jsonl"), text);
        return Samples.lines(Samples.read(Samples.file(file), Selection.ALL));
    }

    private void assertRefused(List<String> lines, String... message) {
        assertThatThrownBy(() -> read(String.join("\n", lines)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(message);
    }

    @ParameterizedTest
    @EnumSource
    void everyFormatGivesBackWhatWasWritten(Format format) throws IOException {
        Path file = folder.resolve("it's [all]." + format);

        assertThat(Output.to(file).write(Stream.of(Samples.ROWS))).isEqualTo(Samples.EVENTS.size());
        assertThat(Samples.lines(Samples.read(Samples.file(file), Selection.ALL)))
                .isEqualTo(Samples.lines(Samples.ROWS));
    }

    @Test
    void lineEndingsAByteOrderMarkBlankLinesAndKeyOrderMakeNoDifference() throws IOException {
        ObjectMapper sorting = Json.MAPPER.copy().enable(JsonWriteFeature.ESCAPE_NON_ASCII.mappedFeature());
        StringBuilder text = new StringBuilder("\uFEFF");
        for (String line : Samples.lines(ROWS)) {
            String sorted = sorting.writeValueAsString(sorting.readValue(line, Map.class));
            assertThat(sorted).isNotEqualTo(line);
            text.append(sorted.replace(":0.0,", ":0,")).append("\r\n \r\n");
        }

        assertThat(read(text.toString())).isEqualTo(Samples.lines(ROWS));
    }

    @Test
    void aDamagedLineIsNamed() {
        List<String> cut = Samples.lines(Samples.ROWS);
        cut.set(cut.size() - 3, cut.get(cut.size() - 3).substring(0, 100));
        String line = "line " + (ROWS.indexOf(Samples.first(ROWS, "PlayerMoved")) + 1) + ":";

        assertRefused(cut, "events.jsonl, line " + (cut.size() - 2) + ":");
        assertRefused(Samples.altered(ROWS, "PlayerMoved", event -> event.remove("time")), line, "time is missing");
        assertRefused(Samples.altered(ROWS, "PlayerMoved", event -> event.put("seq", 1.5)), line, "seq is not");
        assertRefused(Samples.altered(ROWS, "PlayerMoved", event -> event.put("type", "Flew")), line, "\"Flew\"");
        assertRefused(
                Samples.altered(
                        ROWS, "PlayerMoved", event -> event.withObject("/data").remove("to")),
                line,
                "data.to is missing");
        assertRefused(
                Samples.altered(
                        ROWS, Row.GAMEDATA, event -> event.withObject("/data").remove("world")),
                "line 1:",
                "hash");
        assertRefused(List.of("", "x".repeat(3 << 20)), "line 2:", "longer than 2 MiB");
    }

    @Test
    void twoDifferentEventsWithOneIdAreRefused() {
        List<String> lines = Samples.lines(ROWS);
        lines.addAll(Samples.altered(
                ROWS, "PlayerMoved", event -> event.withObject("/data").put("metres", 9999)));

        assertRefused(
                lines,
                "two different events",
                Samples.first(ROWS, "PlayerMoved").id());
    }
}
