package echoes.mapgen;

import static echoes.contracts.Scenario.DATA;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.map.Chart;
import echoes.contracts.map.Direction;
import echoes.contracts.map.Feature;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Relics;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.contracts.map.Zone;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChartsTest {
    private static final List<Chart> CHARTS =
            IntStream.range(0, 300).mapToObj(Maps::chart).toList();

    @Test
    void zonesAreConnectedByLinksThatNeverCrossOrShareADirection() {
        CHARTS.forEach(Laws::assertSoundGraph);
        assertThat(CHARTS).doesNotHaveDuplicates();
    }

    @Test
    void thereAreTwelveToSixteenZonesWithRoomForTheirIslands() {
        assertThat(CHARTS.stream().map(chart -> chart.zones().size())).containsOnly(12, 13, 14, 15, 16);
        for (Chart chart : CHARTS) {
            for (Zone zone : chart.zones()) {
                assertThat(zone.position().x()).isBetween(0, 12000);
                assertThat(zone.position().y()).isBetween(0, 8000);
                assertThat(chart.zones())
                        .filteredOn(other -> other.position().distanceTo(zone.position()) < 1700)
                        .containsExactly(zone);
            }
        }
    }

    @Test
    void thereAreAboutTwoLinksAZoneOnAllFourAxes() {
        for (Chart chart : CHARTS) {
            List<Direction> headings = chart.zones().stream()
                    .flatMap(zone -> zone.links().stream()
                            .map(link ->
                                    zone.position().directionTo(chart.get(link).position())))
                    .toList();
            assertThat(headings.size() / 2.0 / chart.zones().size()).isBetween(1.8, 2.4);
            assertThat(headings).containsAll(Direction.ALL);
        }
    }

    @Test
    void dangerGrowsFromTheHavenToTheFarOffVolcano() {
        for (Chart chart : CHARTS) {
            Zone haven = chart.get(chart.haven());
            Point volcano = chart.get(chart.volcano()).position();
            assertThat(haven.kind()).isEqualTo("haven");
            assertThat(haven.island()).isTrue();
            assertThat(chart.get(chart.volcano()).kind()).isEqualTo("caldera");
            assertThat(haven.position().distanceTo(volcano)).isGreaterThan(8000);
            assertThat(chart.capital()).isNotEqualTo(chart.haven());
            assertThat(chart.get(chart.capital()).island()).isTrue();
            assertThat(chart.zones().stream()
                            .filter(zone -> !zone.equals(haven))
                            .sorted(Comparator.comparingDouble(
                                    zone -> zone.position().distanceTo(volcano)))
                            .map(Maps::danger)
                            .toList()
                            .reversed())
                    .isSorted()
                    .contains(0, 1, 2, 3);
        }
    }

    @Test
    void sevenIslandsHoldARelicAndTheHavenNever() {
        for (int seed = 0; seed < CHARTS.size(); seed++) {
            Chart chart = CHARTS.get(seed);
            assertThat(Relics.of("" + seed, chart, DATA.relics().size()).islands())
                    .hasSize(7)
                    .doesNotHaveDuplicates()
                    .doesNotContain(chart.haven())
                    .allMatch(zone -> chart.get(zone).island());
        }
    }

    @Test
    void aRelicLiesInOneOfItsIslandsExpeditions() {
        Town town = Maps.town(1, "v2-small");
        assertThat(new Relics("1", List.of(new PlaceId("z4"))).nodeIn(town)).isEmpty();
        List<TownNode> holders = IntStream.range(0, 40)
                .mapToObj(seed -> new Relics("" + seed, List.of(town.zone())))
                .flatMap(relics ->
                        town.nodes().stream().filter(node -> relics.nodeIn(town).equals(Optional.of(node.id()))))
                .toList();
        assertThat(holders).hasSize(40).hasSameElementsAs(Maps.nodesWith(Feature.EXPEDITION, town));
    }
}
