package echoes.cli.map;

import echoes.contracts.map.Barrier;
import echoes.contracts.map.Bounds;
import echoes.contracts.map.Cell;
import echoes.contracts.map.Hex;
import echoes.contracts.map.HexGrid;
import echoes.contracts.map.Obstacles;
import echoes.contracts.map.Point;
import echoes.contracts.map.Terrain;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Draws a grid's cells and barriers. */
final class GridPicture {
    /** An SVG path that starts at a hex's centre and goes round its corners. */
    private static final String HEXAGON = "m-128 0l64-111h128l64 111-64 111h-128z";

    private GridPicture() {}

    static Svg of(HexGrid grid) {
        Bounds bounds = grid.bounds();
        Svg svg = new Svg(
                Hex.inColumn(bounds.west(), bounds.north()).position(),
                Hex.inColumn(bounds.east(), bounds.south()).position(),
                colour(Terrain.GROUND));
        Map<Terrain, StringBuilder> outlines = new EnumMap<>(Terrain.class);
        for (Cell cell : grid.cells()) {
            Point at = cell.position();
            outlines.computeIfAbsent(cell.type(), _ -> new StringBuilder())
                    .append("M" + at.x() + " " + at.y() + HEXAGON);
        }
        outlines.forEach((type, outline) -> svg.shape(outline.toString(), colour(type)));
        for (Barrier barrier : grid.barriers()) {
            svg.line(edge(barrier), barrier.cost() == Obstacles.IMPASSABLE ? "#1d1a18" : "#8a5a2b", 44);
        }
        return svg;
    }

    private static List<Point> edge(Barrier barrier) {
        Point from = barrier.from().position();
        Point to = barrier.to().position();
        double halfEdge = Hex.RADIUS_PX / 2.0 / Hex.ROW_PX;
        int dx = (int) ((from.y() - to.y()) * halfEdge);
        int dy = (int) ((to.x() - from.x()) * halfEdge);
        int x = (from.x() + to.x()) / 2;
        int y = (from.y() + to.y()) / 2;
        return List.of(new Point(x - dx, y - dy), new Point(x + dx, y + dy));
    }

    private static String colour(Terrain type) {
        return switch (type) {
            case GROUND -> "#b4b586";
            case ROAD -> "#d9c7a0";
            case PATH -> "#c9bf98";
            case BRIDGE -> "#8a6a45";
            case PAVING -> "#d8d2c4";
            case BUILDING -> "#a5523b";
            case WATER -> "#4a86a8";
            case SAND -> "#e4d7a8";
            case TREES -> "#63814f";
            case RUBBLE -> "#81766b";
            case ASH -> "#9d9c9a";
            case WALL -> "#35302e";
        };
    }
}
