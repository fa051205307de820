package echoes.view.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Something the player can do: post the body to the path.
 *
 * @param hasCooldown whether it must wait for the movement cooldown
 * @param detail its cost and effect, in words
 * @param warning what to confirm first: that it ends the run, or ends after the eruption
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Action(
        String label,
        String path,
        ActionBody body,
        boolean hasCooldown,
        @Nullable String detail,
        @Nullable String warning) {

    /** A move has {@code to}; every other action has {@code type}, and one that names an item, a topic or a perk has {@code id}. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ActionBody(
            @Nullable String type,
            @Nullable String to,
            @Nullable String id,
            String runId,
            int seq) {}
}
