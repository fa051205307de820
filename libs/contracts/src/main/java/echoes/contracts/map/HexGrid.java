package echoes.contracts.map;

import static echoes.contracts.map.Obstacles.IMPASSABLE;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The ground of a town or an expedition. It never changes; {@link GridDraft} makes one. */
public final class HexGrid {
    private static final Terrain[] TERRAINS = Terrain.values();

    private final Bounds bounds;
    private final Obstacles obstacles;
    private final List<Barrier> barriers;
    // Each hex takes one byte, since services keep many runs' towns in memory.
    private final byte[] terrain;
    private final int[] obstacleByTerrain;
    private final BitSet besideBarrier = new BitSet();
    private final Map<Long, Integer> barrierCosts = new HashMap<>();

    HexGrid(Bounds bounds, Obstacles obstacles, byte[] terrain, List<Barrier> barriers) {
        this.bounds = bounds;
        this.obstacles = obstacles;
        this.terrain = terrain;
        this.barriers = List.copyOf(barriers);
        obstacleByTerrain = Arrays.stream(TERRAINS).mapToInt(obstacles::of).toArray();
        for (Barrier barrier : barriers) {
            int from = bounds.indexOf(barrier.from());
            int to = bounds.indexOf(barrier.to());
            besideBarrier.set(from);
            besideBarrier.set(to);
            barrierCosts.put(edge(from, to), barrier.cost());
        }
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static HexGrid unpack(PackedGrid packed) {
        return packed.unpack();
    }

    @JsonValue
    PackedGrid pack() {
        return PackedGrid.of(this);
    }

    public Bounds bounds() {
        return bounds;
    }

    public Obstacles obstacles() {
        return obstacles;
    }

    public List<Barrier> barriers() {
        return barriers;
    }

    /** The cells that differ from plain ground. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < terrain.length; index++) {
            if (terrainAt(index) != Terrain.GROUND) {
                cells.add(cellAt(index));
            }
        }
        return cells;
    }

    /** Any cell within the bounds, plain ground included. */
    public Optional<Cell> at(Hex hex) {
        int index = bounds.indexOf(hex);
        return index < 0 ? Optional.empty() : Optional.of(cellAt(index));
    }

    /** The obstacle entered plus any barrier crossed; empty unless the two are neighbours and the way is open. */
    public OptionalInt stepCost(Hex from, Hex to) {
        boolean neighbours = from.stepsTo(to) == 1 && bounds.contains(from) && bounds.contains(to);
        int cost = neighbours ? stepCost(bounds.indexOf(from), bounds.indexOf(to)) : IMPASSABLE;
        return cost == IMPASSABLE ? OptionalInt.empty() : OptionalInt.of(cost);
    }

    /** The cheapest way, if there is one. */
    public Optional<HexPath> shortestPath(Hex from, Hex to) {
        return new PathSearch(this).find(from, to);
    }

    /** Everywhere that can be walked to from a hex. */
    public Reach reachFrom(Hex start) {
        return new Reach(this, start);
    }

    /** The hexes in view, the viewer's own included. Walls and buildings are seen, and hide what is behind them. */
    public List<Hex> visibleFrom(Hex viewer, int radius) {
        List<Hex> visible = new ArrayList<>();
        for (SightLines.Line line : SightLines.within(Math.min(radius, bounds.columns() + bounds.rows()))) {
            Hex end = viewer.plus(line.end());
            if (bounds.contains(end) && (isClear(viewer, line.oneWay()) || isClear(viewer, line.otherWay()))) {
                visible.add(end);
            }
        }
        return visible;
    }

    private boolean isClear(Hex viewer, List<Hex> between) {
        for (int i = 0; i < between.size(); i++) {
            int index = bounds.indexOf(
                    viewer.q() + between.get(i).q(), viewer.r() + between.get(i).r());
            if (index < 0 || terrainAt(index).blocksSight()) {
                return false;
            }
        }
        return true;
    }

    Terrain terrainAt(int index) {
        return TERRAINS[terrain[index]];
    }

    int stepCost(int from, int to) {
        int obstacle = obstacleByTerrain[terrain[to]];
        if (obstacle == IMPASSABLE || !besideBarrier.get(from)) {
            return obstacle;
        }
        int barrier = barrierCosts.getOrDefault(edge(from, to), 0);
        return barrier == IMPASSABLE ? IMPASSABLE : obstacle + barrier;
    }

    int cheapestStep() {
        return Arrays.stream(obstacleByTerrain)
                .filter(cost -> cost != IMPASSABLE)
                .min()
                .orElse(1);
    }

    private Cell cellAt(int index) {
        return new Cell(bounds.hexAt(index), terrainAt(index), obstacleByTerrain[terrain[index]]);
    }

    private long edge(int one, int other) {
        return (long) Math.min(one, other) * terrain.length + Math.max(one, other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HexGrid grid
                && bounds.equals(grid.bounds)
                && obstacles.equals(grid.obstacles)
                && barriers.equals(grid.barriers)
                && Arrays.equals(terrain, grid.terrain);
    }

    @Override
    public int hashCode() {
        return Objects.hash(bounds, barriers, Arrays.hashCode(terrain));
    }

    @Override
    public String toString() {
        return "HexGrid[" + bounds + "]";
    }
}
