package echoes.contracts.map;

import java.util.List;

/** A point of the compass, clockwise from north. */
public enum Direction {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW;

    public static final List<Direction> ALL = List.of(values());

    /** Each direction owns a 45° sector that includes its lower border: E is [-22.5°, 22.5°). */
    public static Direction ofDegrees(double degrees) {
        // Counting half sectors keeps the borders exact, where adding 22.5 would round.
        int halfSectors = (int) Math.floor(degrees / 22.5);
        return E.turned(Math.floorDiv(halfSectors + 1, 2));
    }

    /** How many compass points lie between the two, from 0 to 4. */
    public int pointsFrom(Direction other) {
        int apart = Math.abs(ALL.indexOf(this) - ALL.indexOf(other));
        return Math.min(apart, ALL.size() - apart);
    }

    /** 0° is east and 90° is south. */
    public int degrees() {
        return (ALL.indexOf(this) - ALL.indexOf(E)) * 45;
    }

    public Direction opposite() {
        return turned(4);
    }

    public Direction turned(int eighthsClockwise) {
        return ALL.get(Math.floorMod(ALL.indexOf(this) + eighthsClockwise, ALL.size()));
    }
}
