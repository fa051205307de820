package echoes.contracts.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A grid being drawn. It starts as plain ground. */
public final class GridDraft {
    private final Bounds bounds;
    private final byte[] terrain;
    private final List<Barrier> barriers = new ArrayList<>();
    private final HexGrid live;
    private final PathSearch search;

    public GridDraft(Bounds bounds, Obstacles obstacles) {
        this.bounds = bounds;
        terrain = new byte[bounds.size()];
        live = new HexGrid(bounds, obstacles, terrain, List.of());
        search = new PathSearch(live);
    }

    public Bounds bounds() {
        return bounds;
    }

    /** The hex must lie within the bounds. */
    public Terrain at(Hex hex) {
        return live.terrainAt(bounds.indexOf(hex));
    }

    public boolean is(Hex hex, Terrain type) {
        return bounds.contains(hex) && at(hex) == type;
    }

    /** A hex outside the bounds is left alone, so a shape may run off the edge. */
    public GridDraft paint(Hex hex, Terrain type) {
        int index = bounds.indexOf(hex);
        if (index >= 0) {
            terrain[index] = code(type);
        }
        return this;
    }

    public GridDraft bar(Hex from, Hex to, int cost) {
        if (bounds.contains(from) && bounds.contains(to)) {
            barriers.add(new Barrier(from, to, cost));
        }
        return this;
    }

    /** The cheapest way over the terrain painted so far. Barriers count only in the finished grid. */
    public Optional<HexPath> shortestPath(Hex from, Hex to) {
        return search.find(from, to);
    }

    public HexGrid finish() {
        return finish(live.obstacles());
    }

    /** Finishes the grid with the walker's costs. The builder's costs differ, since a builder can bridge water. */
    public HexGrid finish(Obstacles obstacles) {
        return new HexGrid(bounds, obstacles, terrain.clone(), barriers);
    }

    @SuppressWarnings("EnumOrdinal") // Codes stay in memory; JSON has the names.
    static byte code(Terrain type) {
        return (byte) type.ordinal();
    }
}
