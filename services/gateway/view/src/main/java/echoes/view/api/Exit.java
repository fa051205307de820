package echoes.view.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import echoes.contracts.map.Direction;
import echoes.contracts.wind.WindEffect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A link from here. At sea it has the travel fields, in a town metres, stamina and minutes of daylight, and on hexes stamina.
 *
 * @param modifiers {@code storm}, {@code calm}, {@code strait} or the ship's id at sea; {@code upwind} or {@code smoke} on hexes
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Exit(
        String to,
        String name,
        Direction direction,
        double x,
        double y,
        int dangerLevel,
        String dangerBadge,
        double encounterRate,
        @Nullable Double travelWeeks,
        @Nullable WindEffect windEffect,
        @Nullable List<String> modifiers,
        @Nullable Integer distance,
        @Nullable Integer staminaCost,
        @Nullable Integer minutes,
        @Nullable PassageDebug debug) {

    /** How a passage was priced. Present with the debug setting. */
    public record PassageDebug(
            Direction wind,
            double vectorX,
            double vectorY,
            double angle,
            Direction heading,
            WindEffect modifier,
            double finalWeeks) {}
}
