package echoes.contracts.map;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Map;

/** The cost of entering each terrain. One that is not listed costs as much as plain ground. */
public record Obstacles(@JsonValue Map<Terrain, Integer> costs) {
    public static final int IMPASSABLE = -1;

    /** The highest cost is low enough that no path across the largest grid overflows an int. */
    private static final int HIGHEST = 100;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Obstacles {
        if (!costs.containsKey(Terrain.GROUND)) {
            throw new IllegalArgumentException("ground must have a cost");
        }
        costs.forEach((terrain, cost) -> check(terrain.toString(), cost));
        costs = Map.copyOf(costs);
    }

    public static void check(String what, int cost) {
        if (cost != IMPASSABLE && (cost < 1 || cost > HIGHEST)) {
            throw new IllegalArgumentException(
                    what + " must cost from 1 to " + HIGHEST + ", or -1 for impassable, not " + cost);
        }
    }

    public int of(Terrain terrain) {
        return costs.getOrDefault(terrain, requireNonNull(costs.get(Terrain.GROUND)));
    }
}
