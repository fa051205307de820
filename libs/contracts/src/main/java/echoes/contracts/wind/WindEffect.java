package echoes.contracts.wind;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a heading stands to the wind. */
public enum WindEffect {
    @JsonProperty("with")
    WITH,
    @JsonProperty("cross")
    CROSS,
    @JsonProperty("against")
    AGAINST
}
