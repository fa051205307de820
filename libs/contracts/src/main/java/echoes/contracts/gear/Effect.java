package echoes.contracts.gear;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a supply does when it is used. */
public enum Effect {
    /** Also stops bleeding. */
    @JsonProperty("heal")
    HEAL,
    @JsonProperty("refresh")
    REFRESH,
    @JsonProperty("cure")
    CURE,
    @JsonProperty("harm")
    HARM,
    @JsonProperty("stun")
    STUN
}
