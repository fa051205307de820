package echoes.contracts.event;

import com.fasterxml.jackson.annotation.JsonProperty;

/** When an encounter is rolled for. */
public enum Occasion {
    @JsonProperty("arrival")
    ARRIVAL,
    @JsonProperty("resting")
    RESTING,
    @JsonProperty("gathering")
    GATHERING
}
