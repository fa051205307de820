package echoes.mapgen;

import static echoes.contracts.Scenario.DATA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import echoes.contracts.Json;
import echoes.contracts.event.MapEvent.TownGenerated;
import echoes.contracts.gamedata.TownConfig;
import echoes.contracts.gamedata.TownConfig.Extent;
import echoes.contracts.map.Feature;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Routes;
import echoes.contracts.map.Terrain;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TownsTest {
    private static final List<Town> USUAL = Maps.PRESETS.stream()
            .flatMap(preset -> IntStream.range(0, 15).mapToObj(seed -> Maps.town(seed, preset)))
            .toList();

    private static final List<Town> ODD = Stream.of(
                    odd(2, 0, 0, 0), odd(3, 0, 3000, 0), odd(40, 1, 0, 0), odd(12, 0, 20000, 0), odd(12, 0, 0, 20000))
            .flatMap(config -> IntStream.range(0, 8).mapToObj(seed -> Maps.town(seed, config)))
            .toList();

    private static final List<Town> ALL =
            Stream.concat(USUAL.stream(), ODD.stream()).toList();

    @ParameterizedTest
    @CsvSource({"v1-big, 90", "v1-small, 60", "v2-big, 60", "v2-small, 30"})
    void aPresetHasAboutItsNumberOfNodesInAnEventUnder50Kb(String preset, double figure) {
        double nodes = 0;
        for (int seed = 0; seed < 200; seed++) {
            Town town = Maps.town(seed, preset);
            nodes += town.nodes().size();
            assertThat(Json.write(new TownGenerated(town)).length).isLessThan(50_000);
        }
        assertThat(nodes / 200).isCloseTo(figure, withinPercentage(15));
    }

    @Test
    void nodesAreConnectedByLinksThatNeverCrossOrShareADirection() {
        ALL.forEach(Laws::assertSoundGraph);
    }

    @Test
    void squaresSitOnHexesAndNeverOverlap() {
        for (Town town : ALL) {
            for (TownNode node : town.nodes()) {
                assertThat(node.size()).isIn(5 * 64, 7 * 64, 9 * 64, 11 * 64);
                assertThat(node.position()).isEqualTo(node.coords().position());
                assertThat(town.nodes().stream().filter(other -> overlap(node, other)))
                        .containsExactly(node);
            }
        }
    }

    @Test
    void theRoadRunsFromEdgeToEdgeByTheOutermostNodesAndTheHarbour() {
        for (Town town : ALL) {
            List<TownNode> road = town.road().stream().map(town::get).toList();
            var columns =
                    town.nodes().stream().mapToInt(node -> node.coords().q()).summaryStatistics();
            assertThat(road.getFirst().coords().q()).isEqualTo(columns.getMin());
            assertThat(road.getLast().coords().q()).isEqualTo(columns.getMax());
            for (int step = 1; step < road.size(); step++) {
                assertThat(road.get(step).links()).contains(road.get(step - 1).id());
            }
            assertThat(town.road()).contains(town.harbour());
            assertThat(town.roadHexes())
                    .containsSubsequence(road.stream().map(TownNode::coords).toList());
            assertThat(town.roadHexes().getFirst().q())
                    .isEqualTo(town.grid().bounds().west());
            assertThat(town.roadHexes().getLast().q())
                    .isEqualTo(town.grid().bounds().east());
            Laws.assertWalkable(town.grid(), town.roadHexes());
        }
    }

    @Test
    void everyOtherLinkIsLaidAsAPath() {
        for (Town town : ALL) {
            int links =
                    town.nodes().stream().mapToInt(node -> node.links().size()).sum() / 2;
            assertThat(town.paths()).hasSize(links - (town.road().size() - 1));
            for (List<Hex> path : town.paths()) {
                assertThat(nodeAt(town, path.getFirst()).links())
                        .contains(nodeAt(town, path.getLast()).id());
                Laws.assertWalkable(town.grid(), path);
            }
        }
        assertThat(USUAL)
                .as("loops give a choice of route")
                .allMatch(town ->
                        town.paths().size() + town.road().size() > town.nodes().size());
    }

    @Test
    void theHarbourIsOnTheWater() {
        for (Town town : ALL) {
            assertThat(town.get(town.harbour()).coords().within(3))
                    .anyMatch(hex -> town.grid().at(hex).orElseThrow().type() == Terrain.WATER);
        }
    }

    @Test
    void dangerGrowsFromTheSafeHarbourAndExpeditionsLieWithinSixLinks() {
        for (Town town : ALL) {
            TownNode harbour = town.get(town.harbour());
            Routes<TownNode> routes = new Routes<>(town, harbour, (_, _, _) -> 1);
            assertThat(Maps.nodesWith(Feature.HARBOUR, town)).containsExactly(harbour);
            assertThat(Maps.danger(harbour)).isZero();
            assertThat(town.nodes().stream()
                            .sorted(Comparator.<TownNode>comparingInt(
                                            node -> routes.to(node.id()).size())
                                    .thenComparingInt(Maps::danger))
                            .map(Maps::danger))
                    .isSorted();
            assertThat(Maps.nodesWith(Feature.EXPEDITION, town))
                    .isNotEmpty()
                    .allMatch(node -> routes.to(node.id()).size() - 1 <= 6);
        }
        for (Town town : USUAL) {
            assertThat(town.nodes()).extracting(TownNode::feature).contains(Feature.values());
        }
    }

    @Test
    void aStarCostsWhatDijkstraDoes() {
        for (int index = 0; index < USUAL.size(); index += 6) {
            Town town = USUAL.get(index);
            Laws.assertAStarAgreesWithDijkstra(
                    town.grid(),
                    town.get(town.harbour()).coords(),
                    town.nodes().stream().map(TownNode::coords).toList());
        }
    }

    @Test
    void theLargestConfigMakesATown() {
        Town town = Maps.town(1, DATA.towns().preset("v1-big").withNodes(5000));
        assertThat(town.nodes()).hasSizeBetween(1400, 1700);
        assertThat(town.nodes().stream().map(TownNode::name).distinct()).hasSameSizeAs(town.nodes());
    }

    private static TownConfig odd(int nodes, double culler, int spreadX, int spreadY) {
        return new TownConfig(1, nodes, culler, new Extent(spreadX, spreadY), new Extent(0, 0), 0, 0, 0, 0, 0, 0);
    }

    private static TownNode nodeAt(Town town, Hex hex) {
        return town.nodes().stream()
                .filter(node -> node.coords().equals(hex))
                .findFirst()
                .orElseThrow();
    }

    private static boolean overlap(TownNode one, TownNode other) {
        int reach = one.size() + other.size();
        return Math.abs(one.position().x() - other.position().x()) < reach
                && Math.abs(one.position().y() - other.position().y()) < reach;
    }
}
