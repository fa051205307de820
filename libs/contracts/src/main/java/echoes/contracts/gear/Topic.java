package echoes.contracts.gear;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** What lore can be turned into. */
public enum Topic {
    @JsonProperty("forecast")
    FORECAST,
    @JsonProperty("relics")
    RELICS,
    @JsonProperty("weaknesses")
    WEAKNESSES;

    public static Topic of(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
