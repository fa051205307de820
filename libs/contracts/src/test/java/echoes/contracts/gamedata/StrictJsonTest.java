package echoes.contracts.gamedata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrictJsonTest {
    record Table(Map<String, Range> rolls) {}

    private static Object read(String json) throws IOException {
        return StrictJson.bind(
                "table.json",
                StrictJson.parse("table.json", json.replace('\'', '"').getBytes(UTF_8)),
                Table.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'rolls': {'d6': {'min': 3, 'max': 2}}}           | table.json: rolls.d6: max must be at least 3",
                "{'rolls': {'d6': {'min': 1, 'max': 6, 'mid': 3}}} | table.json: rolls.d6.mid: there is no such key",
                "{'rolls': {'d6': {'min': 1}}}                     | table.json: rolls.d6.max: ",
                "{'rolls': {'d6': {'min': 1.5, 'max': 6}}}         | table.json: rolls.d6.min: ",
                "{'rolls':                                         | table.json: "
            })
    void aMistakeNamesTheFileAndTheKey(String json, String message) {
        assertThatThrownBy(() -> read(json))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aFileSavedOnWindowsReadsLikeAnyOther() throws IOException {
        assertThat(read("\uFEFF{\r\n'rolls': {}\r\n}\r\n")).isEqualTo(read("{'rolls':{}}"));
    }
}
