package echoes.contracts.map;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * A node of an expedition's graph.
 *
 * @param id its index in the map's list
 * @param size its radius, in hexes
 * @param group how many passages lie between it and the entrance
 */
public record Chamber(int id, Type type, int size, int group, Hex coords, Point position, List<Integer> links) {
    public enum Type {
        @JsonProperty("entrance")
        ENTRANCE,
        @JsonProperty("hall")
        HALL,
        /** Nearest to the deepest hex, where the relic or the richest cache lies. */
        @JsonProperty("sanctum")
        SANCTUM
    }
}
