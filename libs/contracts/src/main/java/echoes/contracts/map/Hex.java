package echoes.contracts.map;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.util.ArrayList;
import java.util.List;

/** Axial coordinates on a flat-top hex grid. In JSON, {@code [q, r]}. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"q", "r"})
@JsonDeserialize(using = HexReader.class)
public record Hex(int q, int r) {
    public static final int RADIUS_PX = 128;
    public static final int COLUMN_PX = RADIUS_PX * 3 / 2;
    public static final double ROW_PX = RADIUS_PX * Math.sqrt(3);

    /** The steps to the six neighbours: N, NE, SE, S, SW, NW. */
    static final List<Hex> SIDES =
            List.of(new Hex(0, -1), new Hex(1, -1), new Hex(1, 0), new Hex(0, 1), new Hex(-1, 1), new Hex(-1, 0));

    /** The hex that holds a point of the plane. */
    public static Hex containing(double x, double y) {
        double q = x / COLUMN_PX;
        return rounded(q, y / ROW_PX - q / 2);
    }

    public static Hex inColumn(int q, int row) {
        return new Hex(q, row - (q >> 1));
    }

    static Hex rounded(double q, double r) {
        double wholeQ = Math.rint(q);
        double wholeR = Math.rint(r);
        double wholeSum = Math.rint(q + r);
        double offQ = Math.abs(wholeQ - q);
        double offR = Math.abs(wholeR - r);
        double offSum = Math.abs(wholeSum - q - r);
        if (offQ > offR && offQ > offSum) {
            return new Hex((int) (wholeSum - wholeR), (int) wholeR);
        }
        return new Hex((int) wholeQ, (int) (offR > offSum ? wholeSum - wholeQ : wholeR));
    }

    public Point position() {
        return new Point(COLUMN_PX * q, (int) Math.round(ROW_PX * (r + q / 2.0)));
    }

    /** How a move names it, such as {@code h3_-2}. */
    public PlaceId placeId() {
        return new PlaceId("h" + q + "_" + r);
    }

    /** Rows run level across the map, with odd columns half a hex lower. */
    public int row() {
        return r + (q >> 1);
    }

    Hex plus(Hex offset) {
        return new Hex(q + offset.q, r + offset.r);
    }

    public Direction directionTo(Hex other) {
        return position().directionTo(other.position());
    }

    public int stepsTo(Hex other) {
        return steps(other.q - q, other.r - r);
    }

    static int steps(int dq, int dr) {
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
    }

    /** Whether a step to that neighbour is within 30° of upwind. The wind is named for where it blows to. */
    public boolean stepsUpwind(Hex neighbour, Direction wind) {
        int degrees = SIDES.indexOf(new Hex(neighbour.q - q, neighbour.r - r)) * 60 - 90;
        int apart = Math.floorMod(degrees - wind.opposite().degrees(), 360);
        return Math.min(apart, 360 - apart) <= 30;
    }

    /** Clockwise from north. */
    public List<Hex> neighbours() {
        List<Hex> around = new ArrayList<>(SIDES.size());
        for (Hex side : SIDES) {
            around.add(plus(side));
        }
        return around;
    }

    /** Every hex at most that many steps away, this one included. */
    public List<Hex> within(int steps) {
        List<Hex> disc = new ArrayList<>(3 * steps * (steps + 1) + 1);
        for (int dq = -steps; dq <= steps; dq++) {
            for (int dr = Math.max(-steps, -steps - dq); dr <= Math.min(steps, steps - dq); dr++) {
                disc.add(new Hex(q + dq, r + dr));
            }
        }
        return disc;
    }
}
