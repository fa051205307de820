package echoes.contracts.map;

import static echoes.contracts.map.Obstacles.IMPASSABLE;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Dice;
import echoes.contracts.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HexGridTest {
    private static final Hex ORIGIN = new Hex(0, 0);
    private static final Hex SOUTH = new Hex(0, 1);
    private static final Hex FAR_SOUTH = new Hex(0, 2);

    private final GridDraft draft = new GridDraft(
            new Bounds(-6, 6, -6, 6),
            new Obstacles(
                    Map.of(Terrain.GROUND, 1, Terrain.RUBBLE, 5, Terrain.WALL, IMPASSABLE, Terrain.WATER, IMPASSABLE)));

    @Test
    void aPointBelongsToTheNearestHex() {
        Dice dice = Dice.of("points", "test", 0);
        for (int i = 0; i < 500; i++) {
            Point point = new Point(dice.between(-5000, 5000), dice.between(-5000, 5000));
            Hex hex = Hex.containing(point.x(), point.y());
            double distance = hex.position().distanceTo(point);
            assertThat(hex.neighbours()).allMatch(other -> other.position().distanceTo(point) > distance - 1);
        }
    }

    @Test
    void onlyCellsThatDifferAreListedButAnyCanBeLookedUp() {
        HexGrid grid = draft.paint(SOUTH, Terrain.RUBBLE).finish();
        assertThat(grid.cells()).containsExactly(new Cell(SOUTH, Terrain.RUBBLE, 5));
        assertThat(grid.at(ORIGIN)).contains(new Cell(ORIGIN, Terrain.GROUND, 1));
        assertThat(grid.at(new Hex(7, 0))).isEmpty();
    }

    @Test
    void aStepCostsTheObstacleEnteredAndTheBarrierCrossed() {
        HexGrid grid = draft.paint(SOUTH, Terrain.RUBBLE)
                .bar(ORIGIN, SOUTH, 2)
                .bar(SOUTH, FAR_SOUTH, IMPASSABLE)
                .finish();
        assertThat(grid.stepCost(ORIGIN, SOUTH)).hasValue(7);
        assertThat(grid.stepCost(SOUTH, ORIGIN)).hasValue(3);
        assertThat(grid.stepCost(FAR_SOUTH, SOUTH)).isEmpty();
        assertThat(grid.stepCost(ORIGIN, FAR_SOUTH)).isEmpty();
        assertThat(Json.read(Json.write(grid), HexGrid.class)).isEqualTo(grid);
    }

    @Test
    void theShortestPathGoesRoundWhatCostsMore() {
        HexPath path = draft.paint(SOUTH, Terrain.RUBBLE)
                .finish()
                .shortestPath(ORIGIN, FAR_SOUTH)
                .orElseThrow();
        assertThat(path.cost()).isEqualTo(3);
        assertThat(path.hexes()).hasSize(4).doesNotContain(SOUTH);
    }

    @Test
    void thereIsNoWayOutOfARing() {
        ORIGIN.neighbours().forEach(hex -> draft.paint(hex, Terrain.WALL));
        HexGrid grid = draft.finish();
        assertThat(grid.shortestPath(ORIGIN, FAR_SOUTH)).isEmpty();
        assertThat(grid.reachFrom(ORIGIN).hexes()).containsExactly(ORIGIN);
        assertThat(grid.visibleFrom(ORIGIN, 4)).containsExactlyInAnyOrderElementsOf(ORIGIN.within(1));
    }

    @Test
    void sightEndsAtTheRadiusAndTheBoundsAndCrossesWater() {
        HexGrid grid = draft.paint(SOUTH, Terrain.WATER).finish();
        assertThat(grid.visibleFrom(ORIGIN, 3)).hasSize(37);
        assertThat(grid.visibleFrom(new Hex(6, -3), 1)).hasSize(5);
    }

    @Test
    void aWallIsSeenAndHidesWhatIsBehindIt() {
        assertThat(draft.paint(SOUTH, Terrain.WALL).finish().visibleFrom(ORIGIN, 3))
                .contains(SOUTH, new Hex(1, 1), new Hex(-1, 2))
                .doesNotContain(FAR_SOUTH, new Hex(0, 3));
    }

    @Test
    void whoeverSeesIsSeen() {
        Dice dice = Dice.of("walls", "test", 0);
        List<Hex> all = draft.bounds().hexes();
        all.stream().filter(_ -> dice.chance(0.25)).forEach(hex -> draft.paint(hex, Terrain.WALL));
        HexGrid grid = draft.finish();
        for (Hex viewer : all) {
            assertThat(grid.visibleFrom(viewer, 4))
                    .allMatch(seen -> grid.visibleFrom(seen, 4).contains(viewer));
        }
    }
}
