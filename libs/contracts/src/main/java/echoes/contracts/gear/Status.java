package echoes.contracts.gear;

import com.fasterxml.jackson.annotation.JsonProperty;

/** An affliction, counted in stacks. */
public enum Status {
    /** Costs a health for each stack at the end of every round, and then loses a stack. It ends with the fight. */
    @JsonProperty("bleeding")
    BLEEDING,
    /** Weakens the player's next action, if that is a blow. */
    @JsonProperty("stunned")
    STUNNED,
    /** Each stack takes a point off the player's blows. It outlasts the fight, until rest or a cure. */
    @JsonProperty("ash_sickness")
    ASH_SICKNESS
}
