package echoes.mapgen;

import static echoes.contracts.Scenario.DATA;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Json;
import echoes.contracts.gamedata.LocationData.Spawn;
import echoes.contracts.map.Chamber;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Feature;
import echoes.contracts.map.Hex;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.PlaceMap;
import echoes.contracts.map.Reach;
import echoes.contracts.map.Terrain;
import echoes.contracts.map.TownNode;
import echoes.contracts.map.Zone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExpeditionsTest {
    private record Made(int seed, TownNode node, ExpeditionMap map) {}

    private static final List<Made> MADE = IntStream.range(0, 80)
            .boxed()
            .flatMap(seed -> Maps.nodesWith(Feature.EXPEDITION, Maps.town(seed, "v2-small")).stream()
                    .map(node -> new Made(seed, node, Maps.expedition(seed, node, true))))
            .toList();

    private static final List<ExpeditionMap> MAPS = MADE.stream().map(Made::map).toList();

    @Test
    void chambersAreConnectedWithALoopAndNeverOverlap() {
        for (ExpeditionMap map : MAPS) {
            PlaceMap<Zone> graph =
                    () -> map.chambers().stream().map(ExpeditionsTest::asPlace).toList();
            Laws.assertSoundGraph(graph);
            assertThat(map.paths().size() + map.road().size())
                    .isGreaterThan(map.chambers().size());
            assertThat(map.chambers())
                    .extracting(Chamber::type)
                    .containsOnlyOnce(Chamber.Type.ENTRANCE, Chamber.Type.SANCTUM);
            for (Chamber chamber : map.chambers()) {
                assertThat(map.chambers())
                        .filteredOn(other -> other.coords().stepsTo(chamber.coords()) <= other.size() + chamber.size())
                        .containsExactly(chamber);
            }
            Laws.assertWalkable(map.grid(), map.roadHexes());
            map.paths().forEach(path -> Laws.assertWalkable(map.grid(), path));
        }
    }

    @Test
    void allTheFloorCanBeReachedAndNoGoalLiesBeyondTheRelic() {
        for (ExpeditionMap map : MAPS) {
            Reach reach = map.grid().reachFrom(map.entry());
            assertThat(map.grid().bounds().hexes().stream()
                            .filter(hex -> map.grid().at(hex).orElseThrow().passable()))
                    .allMatch(reach::contains);
            assertThat(map.goals())
                    .doesNotHaveDuplicates()
                    .doesNotContain(map.entry())
                    .allMatch(goal ->
                            reach.stepsTo(goal) <= reach.stepsTo(map.relic().at()));
            assertThat(List.of(
                            map.caches(),
                            map.lore(),
                            map.dares(),
                            map.patrols(),
                            map.grid().barriers()))
                    .noneMatch(List::isEmpty);
        }
    }

    @Test
    void aStarCostsWhatDijkstraDoes() {
        MAPS.forEach(map -> Laws.assertAStarAgreesWithDijkstra(map.grid(), map.entry(), map.goals()));
    }

    @Test
    void aRoundTripPastEveryGoalTakesFortyToSeventySteps() {
        for (ExpeditionMap map : MAPS) {
            List<Hex> left = new ArrayList<>(map.goals());
            Hex here = map.entry();
            int steps = 0;
            while (!left.isEmpty()) {
                Reach reach = map.grid().reachFrom(here);
                here = Collections.min(left, Comparator.comparingInt(reach::stepsTo));
                steps += reach.stepsTo(here);
                left.remove(here);
            }
            assertThat(steps + map.grid().reachFrom(here).stepsTo(map.entry())).isBetween(40, 70);
        }
    }

    @Test
    void patrolsAreLocalEnemiesOnClosedLoopsAwayFromTheEntryAndTheRelic() {
        for (Made made : MADE) {
            for (ExpeditionMap.Patrol patrol : made.map.patrols()) {
                assertThat(DATA.locations().kindOf(made.node).spawns())
                        .extracting(Spawn::enemy)
                        .contains(patrol.enemy());
                assertThat(patrol.loop())
                        .doesNotContain(made.map.entry(), made.map.relic().at());
                Laws.assertWalkable(
                        made.map.grid(),
                        IntStream.rangeClosed(0, patrol.loop().size())
                                .mapToObj(patrol::after)
                                .toList());
            }
        }
    }

    @Test
    void withoutARelicAHoardLiesInItsPlace() {
        for (Made made : MADE.subList(0, 20)) {
            ExpeditionMap plain = Maps.expedition(made.seed, made.node, false);
            assertThat(plain.relic()).isNull();
            assertThat(plain.grid()).isEqualTo(made.map.grid());
            assertThat(plain.goals()).containsExactlyInAnyOrderElementsOf(made.map.goals());
        }
    }

    @Test
    void mapsDifferAndSurviveJson() {
        assertThat(MAPS.stream().map(ExpeditionMap::grid).distinct()).hasSameSizeAs(MAPS);
        assertThat(MAPS.getFirst().grid().cells()).anyMatch(cell -> cell.type() == Terrain.WALL);
        MAPS.forEach(map ->
                assertThat(Json.read(Json.write(map), ExpeditionMap.class)).isEqualTo(map));
    }

    @Test
    void everyThemeIsForAKindOfTownNode() {

        assertThat(DATA.towns().kinds().keySet())
                .containsAll(DATA.expeditions().themes().keySet());
    }

    private static Zone asPlace(Chamber chamber) {
        List<PlaceId> links =
                chamber.links().stream().map(id -> new PlaceId("" + id)).toList();
        return new Zone(new PlaceId("" + chamber.id()), "" + chamber.id(), "", chamber.position(), false, links);
    }
}
