package echoes.mapgen.town;

import echoes.contracts.map.Hex;
import echoes.contracts.map.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * A node's square, centred on a hex.
 *
 * @param size half its width, in px
 */
record Plot(Hex coords, Point position, int size) {
    Plot(Hex coords, int size) {
        this(coords, coords.position(), size);
    }

    double fromOrigin() {
        return position.distanceTo(new Point(0, 0));
    }

    /** The hexes that lie in it, less a rim that keeps neighbours apart. */
    List<Hex> hexes() {
        int reach = size - Hex.RADIUS_PX / 2;
        List<Hex> hexes = new ArrayList<>();
        for (Hex hex : coords.within((int) (size / Hex.ROW_PX) + 1)) {
            Point at = hex.position();
            if (Math.abs(at.x() - position.x()) <= reach && Math.abs(at.y() - position.y()) <= reach) {
                hexes.add(hex);
            }
        }
        return hexes;
    }
}
