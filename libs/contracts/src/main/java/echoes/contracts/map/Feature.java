package echoes.contracts.map;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What makes a town node an event node. */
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
