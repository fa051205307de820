package echoes.contracts.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The hexes that can be walked to from a start, and in how few steps, whatever those cost. */
public final class Reach {
    private final Bounds bounds;
    private final int[] steps;
    private final List<Hex> hexes = new ArrayList<>();

    Reach(HexGrid grid, Hex start) {
        bounds = grid.bounds();
        steps = new int[bounds.size()];
        Arrays.fill(steps, -1);
        if (bounds.contains(start)) {
            steps[bounds.indexOf(start)] = 0;
            hexes.add(start);
        }
        for (int done = 0; done < hexes.size(); done++) {
            Hex hex = hexes.get(done);
            int here = bounds.indexOf(hex);
            for (Hex side : Hex.SIDES) {
                int next = bounds.indexOf(hex.q() + side.q(), hex.r() + side.r());
                if (next >= 0 && steps[next] < 0 && grid.stepCost(here, next) != Obstacles.IMPASSABLE) {
                    steps[next] = steps[here] + 1;
                    hexes.add(hex.plus(side));
                }
            }
        }
    }

    /** Nearest first, beginning with the start. */
    public List<Hex> hexes() {
        return Collections.unmodifiableList(hexes);
    }

    public boolean contains(Hex hex) {
        return bounds.contains(hex) && steps[bounds.indexOf(hex)] >= 0;
    }

    public int stepsTo(Hex hex) {
        if (!contains(hex)) {
            throw new IllegalArgumentException("There is no way to " + hex);
        }
        return steps[bounds.indexOf(hex)];
    }
}
