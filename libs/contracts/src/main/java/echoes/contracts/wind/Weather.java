package echoes.contracts.wind;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What lies over a zone. It affects passages into that zone. */
public enum Weather {
    @JsonProperty("fair")
    FAIR,
    @JsonProperty("storm")
    STORM,
    @JsonProperty("calm")
    CALM
}
