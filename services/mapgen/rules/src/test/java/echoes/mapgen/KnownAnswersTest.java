package echoes.mapgen;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Json;
import echoes.contracts.map.Chart;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Feature;
import echoes.contracts.map.Town;
import echoes.eventsourcing.ContentHash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Pins whole maps, so that none can change unnoticed, here or on another platform. */
class KnownAnswersTest {
    private static final Path KNOWN = Path.of("src/test/resources/known-maps.txt");
    private static final Path FOUND = Path.of("target/known-maps.txt");

    @Test
    void seedsGiveTheMapsTheyAlwaysHave() throws IOException {
        List<String> lines = new ArrayList<>();
        for (int seed = 1; seed <= 3; seed++) {
            Chart chart = Maps.chart(seed);
            lines.add(line("chart", seed, chart.zones().size(), chart));
            for (String preset : Maps.PRESETS) {
                Town town = Maps.town(seed, preset);
                lines.add(line(preset, seed, town.nodes().size(), town));
                ExpeditionMap map = Maps.expedition(
                        seed, Maps.nodesWith(Feature.EXPEDITION, town).getFirst(), true);
                lines.add(line(preset + "/expedition", seed, map.chambers().size(), map));
            }
        }
        Files.write(FOUND, lines);
        assertThat(lines)
                .as("If the change is meant, copy %s to %s", FOUND, KNOWN)
                .isEqualTo(Files.readAllLines(KNOWN));
    }

    private static String line(String kind, int seed, int nodes, Object map) {
        return kind + " seed=" + seed + " nodes=" + nodes + " " + ContentHash.of(Json.write(map));
    }
}
