package echoes.contracts.event;

import com.fasterxml.jackson.annotation.JsonProperty;

/** One side of a fight. */
public enum Combatant {
    @JsonProperty("player")
    PLAYER,
    @JsonProperty("enemy")
    ENEMY
}
