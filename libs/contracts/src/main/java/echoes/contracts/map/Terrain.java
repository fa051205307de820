package echoes.contracts.map;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What covers a hex. */
public enum Terrain {
    @JsonProperty("ground")
    GROUND,
    @JsonProperty("road")
    ROAD,
    @JsonProperty("path")
    PATH,
    @JsonProperty("bridge")
    BRIDGE,
    @JsonProperty("paving")
    PAVING,
    @JsonProperty("building")
    BUILDING,
    @JsonProperty("water")
    WATER,
    @JsonProperty("sand")
    SAND,
    @JsonProperty("trees")
    TREES,
    @JsonProperty("rubble")
    RUBBLE,
    @JsonProperty("ash")
    ASH,
    @JsonProperty("wall")
    WALL;

    public boolean blocksSight() {
        return this == WALL || this == BUILDING;
    }

    /** Whether a road or a path runs over it. */
    public boolean trodden() {
        return this == ROAD || this == PATH || this == BRIDGE;
    }
}
