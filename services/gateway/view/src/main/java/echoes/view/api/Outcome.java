package echoes.view.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of an action, up to the next time that the player is asked. */
public record Outcome(GameState state, List<Happening> events, Encounter encounter) {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Encounter(
            boolean triggered,
            @Nullable Ambusher enemy,
            @Nullable String message) {
        public static final Encounter NONE = new Encounter(false, null, null);
    }

    public record Ambusher(String name, String image) {}
}
