package echoes.contracts.map;

/** Axial coordinates on a flat-top hex grid. */
public record Hex(int q, int r) {
    public static final int RADIUS_PX = 128;

    public Point position() {
        return new Point(RADIUS_PX * 3 / 2 * q, (int) Math.round(RADIUS_PX * Math.sqrt(3) * (r + q / 2.0)));
    }
}
