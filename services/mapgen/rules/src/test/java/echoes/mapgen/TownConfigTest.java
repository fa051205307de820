package echoes.mapgen;

import static echoes.contracts.Scenario.DATA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.Json;
import echoes.contracts.gamedata.TownConfig;
import echoes.contracts.gamedata.TownConfig.Extent;
import echoes.contracts.map.Bounds;
import echoes.contracts.map.Point;
import echoes.contracts.map.Region;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each key of a config does. */
class TownConfigTest {
    private static final long EVERYWHERE = 1_000_000_000_000L;

    @Test
    void withNoCullerEveryNodeStays() {
        assertThat(town(1, Map.of("nodes", 77, "culler", 0)).nodes()).hasSize(77);
    }

    @ParameterizedTest
    @CsvSource({
        "center, 0, CENTRE, 0.6",
        "outer, 100000, CENTRE, 0.8",
        "outer, 0, OUTSKIRTS, 1.2",
        "edge, 100000, OUTSKIRTS, 1.6",
        "edge, 0, COUNTRY, 2.0"
    })
    void eachRingIsCulledAtItsMultipleOfTheCuller(String ring, int offset, Region region, double multiple) {
        TownConfig none = config(Map.of("nodes", 400, "culler", 0.4, "center", 0, "outer", 0, "edge", 0));
        TownConfig whole = with(none, Map.of(ring, EVERYWHERE, "center_offset", offset, "outer_offset", offset));
        List<TownNode> kept = IntStream.range(0, 10)
                .mapToObj(seed -> Maps.town(seed, whole))
                .flatMap(town -> town.nodes().stream())
                .toList();
        assertThat(kept).extracting(TownNode::region).containsOnly(region);
        assertThat(1 - kept.size() / 4000.0).isCloseTo(multiple * 0.4, within(0.03));
    }

    @Test
    void theFirstRingThatMatchesGivesTheRegion() {
        Town town = town(2, Map.of("nodes", 200, "culler", 0, "center_offset", 600, "outer_offset", 1200));
        for (TownNode node : town.nodes()) {
            double squared = Math.pow(node.position().distanceTo(new Point(0, 0)), 2);
            int y = Math.abs(node.position().y());
            Region beyondCentre =
                    squared < 7680000 || (squared < 25600000 && y < 1200) ? Region.OUTSKIRTS : Region.COUNTRY;
            boolean centre = squared < 2560000 || (squared < 7680000 && y < 600);
            assertThat(node.region()).isEqualTo(centre ? Region.CENTRE : beyondCentre);
        }
    }

    @Test
    void spreadStretchesTheTown() {
        Bounds wide = built(town(1, Map.of("spread", new Extent(20000, 0))));
        Bounds tall = built(town(1, Map.of("spread", new Extent(0, 20000))));
        assertThat(wide.columns()).isGreaterThan(3 * wide.rows());
        assertThat(tall.rows()).isGreaterThan(3 * tall.columns());
    }

    @Test
    void theGridCoversGridSizeTimesZoom() {
        Town town = town(1, Map.of("zoom", 30, "grid_size", new Extent(2000, 1000)));
        assertThat(town.zoom()).isEqualTo(30);
        assertThat(town.grid().bounds().columns() * 192).isBetween(60000, 61500);
        assertThat(town.grid().bounds().rows() * 221.7).isBetween(30000.0, 31000.0);
        assertThat(town.nodes()).isEqualTo(town(1, Map.of()).nodes());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 512, 2000})
    void theRoadLeavesWithinEdgeOffsetOfTheAxis(int offset) {
        int farthest = IntStream.range(0, 20)
                .mapToObj(seed -> town(seed, Map.of("edge_offset", offset)).roadHexes())
                .flatMap(road -> List.of(road.getFirst(), road.getLast()).stream())
                .mapToInt(hex -> Math.abs(hex.position().y()))
                .max()
                .orElseThrow();
        assertThat(farthest).isBetween(offset / 2, offset);
    }

    private static Bounds built(Town town) {
        return Bounds.around(town.nodes().stream().map(TownNode::coords).toList(), 0);
    }

    private static Town town(int seed, Map<String, Object> changes) {
        return Maps.town(seed, config(changes));
    }

    private static TownConfig config(Map<String, Object> changes) {
        return with(DATA.towns().preset("v2-small"), changes);
    }

    private static TownConfig with(TownConfig base, Map<String, Object> changes) {
        ObjectNode json = Json.MAPPER.valueToTree(base);
        changes.forEach(json::putPOJO);
        return Json.read(Json.write(json), TownConfig.class);
    }
}
