package echoes.mapgen.layout;

import echoes.contracts.Dice;
import echoes.contracts.map.Bounds;

/** Values from 0 to 1 that vary smoothly over a grid, for shapes that look grown rather than drawn. */
public final class Noise {
    private final Bounds bounds;
    private final int patchWidth;
    private final double[][] knots;

    public Noise(Bounds bounds, int patchWidth, Dice dice) {
        this.bounds = bounds;
        this.patchWidth = patchWidth;
        knots = new double[bounds.columns() / patchWidth + 2][bounds.rows() / patchWidth + 2];
        for (double[] column : knots) {
            for (int row = 0; row < column.length; row++) {
                column[row] = dice.fraction();
            }
        }
    }

    public double at(int q, int row) {
        double x = (double) (q - bounds.west()) / patchWidth;
        double y = (double) (row - bounds.north()) / patchWidth;
        int left = (int) x;
        int top = (int) y;
        return blend(
                blend(knots[left][top], knots[left][top + 1], y - top),
                blend(knots[left + 1][top], knots[left + 1][top + 1], y - top),
                x - left);
    }

    private static double blend(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
