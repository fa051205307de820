package echoes.contracts.command;

import com.fasterxml.jackson.annotation.JsonProperty;
import echoes.eventsourcing.Refusal;
import java.util.Locale;

/** What the player is doing, which decides the actions on offer. */
public enum Phase {
    @JsonProperty("sea")
    SEA,
    @JsonProperty("town")
    TOWN,
    @JsonProperty("expedition")
    EXPEDITION,
    @JsonProperty("combat")
    COMBAT,
    @JsonProperty("ended")
    ENDED;

    public boolean hasExits() {
        return this == SEA || this == TOWN || this == EXPEDITION;
    }

    public Refusal refuse(String actionType) {
        return new Refusal(
                "wrong_phase",
                "The action " + actionType + " is not possible in the phase " + name().toLowerCase(Locale.ROOT) + ".");
    }
}
