package echoes.contracts.gamedata;

/**
 * The shape of a town. Lengths are in px; {@code center}, {@code outer} and {@code edge} are squared distances from the
 * origin.
 *
 * @param zoom map px to a screen px in the opening view
 * @param nodes how many squares are made, before culling
 * @param culler scales every region's chance of removal
 * @param spread how far from the origin the squares start
 * @param gridSize the least that the hex grid covers, in screen px
 */
public record TownConfig(
        int zoom,
        int nodes,
        double culler,
        Extent spread,
        Extent gridSize,
        long center,
        int centerOffset,
        long outer,
        int outerOffset,
        long edge,
        int edgeOffset)
        implements Checked {

    /** A town needs a harbour and one other place. */
    public static final int FEWEST_NODES = 2;

    public static final int MOST_NODES = 5000;

    // These keep the largest grid under two million hexes.
    private static final int MOST_ZOOM = 64;
    private static final int MOST_GRID_SIZE = 4096;
    private static final int MOST_PX = 100_000;
    private static final long MOST_SQUARED_PX = 1_000_000_000_000L;

    public record Extent(int x, int y) {}

    @Override
    public void check() {
        within("zoom", zoom, 1, MOST_ZOOM);
        within("nodes", nodes, FEWEST_NODES, MOST_NODES);
        Check.fraction("culler", culler);
        within("spread.x", spread.x, 0, MOST_PX);
        within("spread.y", spread.y, 0, MOST_PX);
        within("grid_size.x", gridSize.x, 0, MOST_GRID_SIZE);
        within("grid_size.y", gridSize.y, 0, MOST_GRID_SIZE);
        within("center", center, 0, MOST_SQUARED_PX);
        within("center_offset", centerOffset, 0, MOST_PX);
        within("outer", outer, 0, MOST_SQUARED_PX);
        within("outer_offset", outerOffset, 0, MOST_PX);
        within("edge", edge, 0, MOST_SQUARED_PX);
        within("edge_offset", edgeOffset, 0, MOST_PX);
    }

    public TownConfig withNodes(int count) {
        return new TownConfig(
                zoom, count, culler, spread, gridSize, center, centerOffset, outer, outerOffset, edge, edgeOffset);
    }

    private static void within(String key, long value, long least, long most) {
        Check.that(value >= least && value <= most, key + " must be from " + least + " to " + most + ", not " + value);
    }
}
