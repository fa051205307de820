package echoes.contracts.map;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/**
 * Something on the edge between two neighbouring hexes, which hinders both ways.
 *
 * @param cost added to a step across it, or {@link Obstacles#IMPASSABLE}
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"from", "to", "cost"})
public record Barrier(Hex from, Hex to, int cost) {
    public Barrier {
        if (from.stepsTo(to) != 1) {
            throw new IllegalArgumentException("A barrier needs neighbours, not " + from + " and " + to);
        }
        Obstacles.check("a barrier", cost);
    }
}
