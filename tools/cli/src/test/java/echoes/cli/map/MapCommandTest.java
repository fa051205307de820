package echoes.cli.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import picocli.CommandLine;

class MapCommandTest {
    private static final String V2_BIG = """
            {"zoom": 16, "nodes": 128, "culler": 0.35, "spread": {"x": 620, "y": 40}, "grid_size": [1280, 720],
             "center": 7680000, "center_offset": 384, "outer": 2.56e7, "outer_offset": 512.0,
             "edge": 51200000, "edge_offset": 768}
            """;

    @TempDir
    Path folder;

    @Test
    void countPrintsOneLineForEachFollowingSeed() throws IOException {
        List<String> lines = map("--seed", "9", "--count", "3").lines().toList();
        assertThat(lines).hasSize(3).doesNotHaveDuplicates();
        assertThat(lines.get(2)).isEqualTo(map("--seed", "11").strip());
        JsonNode town = Json.MAPPER.readTree(lines.getFirst());
        JsonNode node = town.path("nodes").path(0);
        assertThat(node.fieldNames()).toIterable().contains("id", "x", "y", "region", "links");
        assertThat(node.path("x").asDouble()).isEqualTo(node.at("/position/x").asInt() / 1000.0);
        assertThat(town.path("road")).contains(town.path("harbour"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aConfigInEitherSpellingAndAsWindowsSavesItMakesThePresetsTown(String encoding) throws IOException {
        String expected = map("--preset", "v2-big", "--seed", "4").replace("v2-big", "custom");
        String respelt = V2_BIG.replace("center_", "type_a_")
                .replace("outer_", "type_b_")
                .replace("edge_", "type_c_")
                .replace("center", "type_a_dist")
                .replace("outer", "type_b_dist")
                .replace("edge", "type_c_dist");
        assertThat(withConfig(V2_BIG.getBytes(UTF_8))).isEqualTo(expected);
        assertThat(withConfig(("\uFEFF" + respelt.replace("\n", "\r\n")).getBytes(Charset.forName(encoding))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"nodez": 5}                       | nodez: there is no such key
            {"nodes": 5001}                    | nodes must be from 2 to 5000, not 5001
            {"nodes": 99999999999}             | nodes: Numeric value (99999999999) out of range
            {"nodes": 1e99}                    | nodes is out of range
            {"nodes": 5.5}                     | nodes must be a whole number
            {"nodes": null}                    | nodes must be a number
            {"nodes": 5, "nodes": 6}           | line 1: Duplicate field 'nodes'
            {"culler": 1.5}                    | culler must be from 0 to 1
            {"zoom": 0}                        | zoom must be from 1 to 64
            {"spread": 5}                      | spread must be [x, y]
            {"grid_size": [1, -1]}             | grid_size.y must be from 0 to 4096
            {"type_b_dist": -1}                | type_b_dist must be from 0
            {"center": 1, "type_a_dist": 2}    | center and type_a_dist are the same key
            []                                 | a config must be a JSON object
            {"nodes": 5                        | line 1
            """)
    void aMistakeInAConfigIsNamed(String config, String message) {
        assertThatThrownBy(() -> withConfig(config.getBytes(UTF_8))).hasMessageContaining("town.json: " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed 1 --preset huge                  | Choose from v1-big, v1-small, v2-big, v2-small
            --seed 1 --config absent.json           | absent.json: there is no such file
            --seed 1 --preset v1-big --config a     | not both
            --seed 1 --count 0                      | --count must be from 1
            --seed ash --count 2                    | a whole number
            """)
    void aMistakeInTheOptionsIsNamed(String options, String message) {
        assertThatThrownBy(() -> map(options.split(" ", -1))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TOWN", "CHART", "EXPEDITION"})
    void aPictureIsOneDocumentInWhichTheSeedStaysText(String kind) throws Exception {
        String svg = map("--kind", kind, "--format", "SVG", "--seed", "<b>&");
        Document picture = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
        assertThat(picture.getDocumentElement().getTextContent()).contains("Seed <b>&");
        assertThat(picture.getElementsByTagName("circle").getLength()).isGreaterThan(5);
    }

    private String withConfig(byte[] content) throws IOException {
        return map(
                "--seed",
                "4",
                "--config",
                Files.write(folder.resolve("town.json"), content).toString());
    }

    private static String map(String... arguments) {
        StringWriter out = new StringWriter();
        MapCommand command = new MapCommand();
        new CommandLine(command).setOut(new PrintWriter(out)).parseArgs(arguments);
        command.run();
        return out.toString();
    }
}
