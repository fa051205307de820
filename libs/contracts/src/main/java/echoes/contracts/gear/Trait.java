package echoes.contracts.gear;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A number about the player that gear, perks and research add to. Chances are in percentage points. */
public enum Trait {
    @JsonProperty("max_hp")
    MAX_HP,
    @JsonProperty("max_stamina")
    MAX_STAMINA,
    @JsonProperty("carry")
    CARRY,
    @JsonProperty("damage")
    DAMAGE,
    @JsonProperty("armour")
    ARMOUR,
    @JsonProperty("critical")
    CRITICAL,
    /** The bleeding that a heavy strike or a critical hit leaves. */
    @JsonProperty("bleed")
    BLEED,
    @JsonProperty("flee")
    FLEE
}
