package echoes.contracts.command;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Who is playing a run. Only people's runs are ranked. */
public enum Origin {
    @JsonProperty("human")
    HUMAN,
    @JsonProperty("bot")
    BOT,
    @JsonProperty("fork")
    FORK
}
