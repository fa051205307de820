package echoes.contracts.unit;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Game time. It is counted in whole hours, so that sums have no rounding errors. */
public record Hours(@JsonValue int count) {
    public static final int PER_DAY = 24;
    public static final int PER_WEEK = 168;
    public static final Hours ZERO = new Hours(0);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Hours {
        if (count < 0) {
            throw new IllegalArgumentException("hours cannot be negative");
        }
    }

    public static Hours ofWeeks(double weeks) {
        return new Hours((int) Math.round(weeks * PER_WEEK));
    }

    public double weeks() {
        return (double) count / PER_WEEK;
    }

    public Hours plus(Hours other) {
        return new Hours(count + other.count);
    }

    public boolean reaches(Hours other) {
        return count >= other.count;
    }
}
