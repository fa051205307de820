package echoes.contracts.map;

/** A position in a map's plane, in px, with y growing downward. */
public record Point(int x, int y) {
    /** Players see coordinates, which are px / 1000. */
    public static final double PX_PER_COORDINATE = 1000;

    public double distanceTo(Point other) {
        long dx = (long) other.x - x;
        long dy = (long) other.y - y;
        return Math.sqrt((double) (dx * dx + dy * dy));
    }

    /** 0° is east and +90° is south. */
    public double degreesTo(Point other) {
        return StrictMath.toDegrees(StrictMath.atan2((double) other.y - y, (double) other.x - x));
    }

    public Direction directionTo(Point other) {
        return Direction.ofDegrees(degreesTo(other));
    }
}
