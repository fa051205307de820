package echoes.contracts.event;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a run ended. */
public enum Ending {
    @JsonProperty("won")
    WON,
    @JsonProperty("escaped")
    ESCAPED,
    @JsonProperty("died")
    DIED,
    @JsonProperty("buried")
    BURIED,
    @JsonProperty("abandoned")
    ABANDONED
}
