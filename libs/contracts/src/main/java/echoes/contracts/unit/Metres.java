package echoes.contracts.unit;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import echoes.contracts.map.Point;

/** A distance on foot, always whole. */
public record Metres(@JsonValue int count) {
    public static final Metres ZERO = new Metres(0);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Metres {}

    /** The straight line between the two points' coordinates × 100, truncated. */
    public static Metres between(Point from, Point to) {
        return new Metres((int) (from.distanceTo(to) * 100 / Point.PX_PER_COORDINATE));
    }

    public Metres plus(Metres other) {
        return new Metres(count + other.count);
    }
}
