package echoes.contracts.gear;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What an item is for. The player wears one of each kind of gear. */
public enum ItemKind {
    @JsonProperty("supply")
    SUPPLY,
    @JsonProperty("weapon")
    WEAPON,
    @JsonProperty("armour")
    ARMOUR,
    @JsonProperty("charm")
    CHARM,
    @JsonProperty("treasure")
    TREASURE;

    public boolean worn() {
        return this != SUPPLY && this != TREASURE;
    }
}
