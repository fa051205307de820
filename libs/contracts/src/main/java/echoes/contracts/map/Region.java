package echoes.contracts.map;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How far out in a town something lies. */
public enum Region {
    @JsonProperty("centre")
    CENTRE,
    @JsonProperty("outskirts")
    OUTSKIRTS,
    @JsonProperty("country")
    COUNTRY
}
