package echoes.mapgen.town;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.TownData.Landscape;
import echoes.contracts.map.Bounds;
import echoes.contracts.map.GridDraft;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Terrain;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The sea. It lies north or south of the town, since the road leaves east and west, and an inlet runs to the harbour. */
final class Coast {
    /** Rows of land between a square's edge and the water. */
    private static final int FORESHORE = 2;

    private final Bounds bounds;
    private final List<Plot> plots;
    private final Landscape landscape;
    /** 1 with the sea to the south, -1 with it to the north. */
    private final int seaward;
    /** For each column, the first row of water, counted seaward. */
    private final int[] shore;

    Coast(Site site, List<Plot> plots, Landscape landscape, Dice dice) {
        this.bounds = site.bounds();
        this.plots = plots;
        this.landscape = landscape;
        seaward = dice.chance(0.5) ? 1 : -1;
        shore = new int[bounds.columns()];
        Arrays.fill(
                shore, Math.max(site.westGate().row() * seaward, site.eastGate().row() * seaward) + 2 * FORESHORE);
        double phase = dice.fraction() * 2 * Math.PI;
        for (int column = 0; column < shore.length; column++) {
            double swell = 1 + StrictMath.sin(phase + 2.0 * (column + bounds.west()) / landscape.patchWidth());
            shore[column] += (int) (swell * FORESHORE);
        }
        plots.forEach(this::keepDry);
    }

    /** The node of the road that best combines being near the sea with being central. */
    int harbourOn(List<Integer> road) {
        return road.stream()
                .min(Comparator.comparingDouble(node -> {
                    Plot plot = plots.get(node);
                    return plot.position().distanceTo(mouthFor(plot).position()) * (1 - landscape.harbourPull())
                            + plot.fromOrigin() * landscape.harbourPull();
                }))
                .orElseThrow();
    }

    /** Paints the sea. The nodes must be built first, since the inlet winds between them. */
    void flood(GridDraft draft, Plot harbour) {
        int lastRow = seaward > 0 ? bounds.south() : -bounds.north();
        for (int q = bounds.west(); q <= bounds.east(); q++) {
            int first = shore[q - bounds.west()];
            draft.paint(Hex.inColumn(q, (first - 1) * seaward), Terrain.SAND);
            for (int row = first; row <= lastRow; row++) {
                draft.paint(Hex.inColumn(q, row * seaward), Terrain.WATER);
            }
        }
        Inlet.dig(draft, plots, harbour, mouthFor(harbour), landscape.inletRadius());
    }

    /** Pushes the shore out round a square, in a headland with rounded sides. */
    private void keepDry(Plot plot) {
        int tip = plot.coords().row() * seaward + (int) (plot.size() / Hex.ROW_PX) + 1 + FORESHORE;
        int own = plot.coords().q() - bounds.west();
        int width = plot.size() / Hex.COLUMN_PX;
        int reach = width + 3 * landscape.patchWidth();
        for (int column = Math.max(0, own - reach); column <= Math.min(shore.length - 1, own + reach); column++) {
            int aside = Math.max(0, Math.abs(column - own) - width);
            shore[column] = Math.max(shore[column], tip - aside * aside / landscape.patchWidth());
        }
    }

    private Hex mouthFor(Plot plot) {
        Hex nearest = shoreAt(0);
        for (int column = 1; column < shore.length; column++) {
            Hex hex = shoreAt(column);
            nearest = hex.stepsTo(plot.coords()) < nearest.stepsTo(plot.coords()) ? hex : nearest;
        }
        return nearest;
    }

    private Hex shoreAt(int column) {
        return Hex.inColumn(
                bounds.west() + column, Math.clamp((long) shore[column] * seaward, bounds.north(), bounds.south()));
    }
}
