package echoes.mapgen.town;

import echoes.contracts.gamedata.Range;
import echoes.contracts.map.GridDraft;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Obstacles;
import echoes.contracts.map.Terrain;
import java.util.List;
import java.util.Map;

/** The water from the sea to the harbour. It finds a way between the squares, and widens toward its mouth. */
final class Inlet {
    /** With these costs the inlet cuts a square only where there is no way round, and never a node's own hex. */
    private static final Obstacles DIGGING =
            new Obstacles(Map.of(Terrain.GROUND, 1, Terrain.BUILDING, 6, Terrain.WALL, Obstacles.IMPASSABLE));

    private Inlet() {}

    static void dig(GridDraft draft, List<Plot> plots, Plot harbour, Hex mouth, Range radius) {
        GridDraft taken = new GridDraft(draft.bounds(), DIGGING);
        int reach = harbour.coords().stepsTo(mouth) + radius.max() * 2;
        for (Plot plot : plots) {
            if (!plot.equals(harbour) && plot.coords().stepsTo(harbour.coords()) <= 2 * reach) {
                plot.hexes().forEach(hex -> taken.paint(hex, Terrain.BUILDING));
            }
            taken.paint(plot.coords(), Terrain.WALL);
        }
        List<Hex> course =
                taken.shortestPath(harbour.coords(), mouth).orElseThrow().hexes();
        for (int step = 1; step < course.size(); step++) {
            draft.paint(course.get(step), Terrain.WATER);
            // The inlet widens only from its second hex on, so that the harbour keeps land beside it.
            int width = Math.min(step - 1, radius.min() + (radius.max() - radius.min()) * step / course.size());
            for (Hex hex : course.get(step).within(width)) {
                if (taken.is(hex, Terrain.GROUND)) {
                    draft.paint(hex, Terrain.WATER);
                }
            }
        }
    }
}
