package echoes.contracts.gamedata;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What brings on an encounter. The first three are rolled for; a patrol or a guardian is certain. */
public enum Occasion {
    @JsonProperty("arrival")
    ARRIVAL,
    @JsonProperty("resting")
    RESTING,
    @JsonProperty("gathering")
    GATHERING,
    @JsonProperty("patrol")
    PATROL,
    @JsonProperty("guardian")
    GUARDIAN
}
