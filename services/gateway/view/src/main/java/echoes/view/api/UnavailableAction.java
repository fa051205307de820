package echoes.view.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player cannot do now. {@code type}, {@code to} and {@code id} are as in an action's body.
 *
 * @param code the code that it would be refused with
 * @param reason why, in words
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record UnavailableAction(
        String label,
        @Nullable String type,
        @Nullable String to,
        @Nullable String id,
        String code,
        String reason) {}
