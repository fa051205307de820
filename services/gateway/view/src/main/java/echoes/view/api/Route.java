package echoes.view.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The best known way to a place: the quickest at sea, the shortest in a town and the least tiring on hexes. Each step
 * costs what it says, unless the route is an estimate or a fight comes between.
 *
 * @param estimate whether a later passage starts in wind or weather that the player cannot know yet
 * @param warning what would keep the player from its end: too little stamina or daylight, their load, or the eruption
 */
public record Route(
        String to,
        List<Exit> steps,
        double travelWeeks,
        int distance,
        int staminaCost,
        int minutes,
        int dangerLevel,
        boolean estimate,
        @Nullable String warning) {}
