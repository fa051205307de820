package echoes.cli.map;

import static java.util.stream.Collectors.joining;

import echoes.contracts.map.Point;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** A picture of one map, in the map's own px. */
final class Svg {
    private static final int TILE_WIDTH = 1000;
    private static final int TILE_HEIGHT = 800;

    private final StringBuilder body = new StringBuilder();
    private final Point corner;
    private final int width;
    private final int height;

    Svg(Point northWest, Point southEast, String background) {
        corner = northWest;
        width = southEast.x() - northWest.x();
        height = southEast.y() - northWest.y();
        add(
                "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>",
                corner.x(), corner.y(), width, height, background);
    }

    /** One document, with the pictures in rows. */
    static void sheet(PrintWriter out, int count, IntFunction<Svg> pictures) {
        int columns = (int) Math.ceil(Math.sqrt(count));
        out.println(format(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='Georgia, serif'"
                        + " stroke-linecap='round' stroke-linejoin='round'>",
                columns * TILE_WIDTH, Math.ceilDiv(count, columns) * TILE_HEIGHT));
        for (int index = 0; index < count; index++) {
            Svg picture = pictures.apply(index);
            out.println(format(
                    "<svg x='%d' y='%d' width='%d' height='%d' viewBox='%d %d %d %d'>\n%s</svg>",
                    index % columns * TILE_WIDTH + 5,
                    index / columns * TILE_HEIGHT + 5,
                    TILE_WIDTH - 10,
                    TILE_HEIGHT - 10,
                    picture.corner.x(),
                    picture.corner.y(),
                    picture.width,
                    picture.height,
                    picture.body));
        }
        out.println("</svg>");
    }

    Svg captioned(String caption) {
        int size = Math.max(width, height) / 36;
        label(new Point(corner.x() + width / 2, corner.y() + size), size, caption);
        return this;
    }

    void shape(String outline, String fill) {
        add("<path d='%s' fill='%s' stroke='%s' stroke-width='8'/>", outline, fill, fill);
    }

    void line(List<Point> points, String colour, int thickness) {
        String route = points.stream().map(point -> point.x() + "," + point.y()).collect(joining(" "));
        add("<polyline points='%s' fill='none' stroke='%s' stroke-width='%d'/>", route, colour, thickness);
    }

    /** A disc with a letter on it, and a tooltip. */
    void marker(Point at, int radius, String fill, String letter, String tooltip) {
        add(
                "<circle cx='%d' cy='%d' r='%d' fill='%s' stroke='#222' stroke-width='%d'><title>%s</title></circle>",
                at.x(), at.y(), radius, fill, radius / 7, escaped(tooltip));
        if (!letter.isEmpty()) {
            label(at, radius * 4 / 3, letter);
        }
    }

    void label(Point at, int size, String text) {
        add(
                "<text x='%d' y='%d' font-size='%d' text-anchor='middle' fill='#fff' stroke='#222' stroke-width='%d'"
                        + " paint-order='stroke' pointer-events='none'>%s</text>",
                at.x(), at.y() + size / 3, size, size / 6, escaped(text));
    }

    private void add(String element, Object... values) {
        body.append(format(element, values)).append('\n');
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("\\p{Cntrl}", " ");
    }
}
