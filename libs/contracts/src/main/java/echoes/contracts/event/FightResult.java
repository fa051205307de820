package echoes.contracts.event;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a fight ended, for the player. */
public enum FightResult {
    @JsonProperty("won")
    WON,
    @JsonProperty("fled")
    FLED,
    @JsonProperty("died")
    DIED,
    @JsonProperty("abandoned")
    ABANDONED
}
