package echoes.contracts.map;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a player can do at a town node, besides passing through. */
public enum Feature {
    @JsonProperty("harbour")
    HARBOUR,
    @JsonProperty("resources")
    RESOURCES,
    @JsonProperty("expedition")
    EXPEDITION,
    @JsonProperty("shop")
    SHOP,
    @JsonProperty("research")
    RESEARCH
}
