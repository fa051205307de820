package echoes.player.sailor;

import static java.util.Objects.requireNonNull;

import echoes.contracts.event.Event;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.event.WorldEvent.VolcanoErupted;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.contracts.event.WorldEvent.WorldCreated;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Wind;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What world has told of the clock, the wind and the ash. */
public record Horizon(@Nullable Wind blowing, Hours clock, Hours eruption, Set<PlaceId> underAsh, boolean erupted) {
    static final Horizon UNKNOWN = new Horizon(null, Hours.ZERO, Hours.ZERO, Set.of(), false);

    Horizon evolve(Event event) {
        return switch (event) {
            case WorldCreated world -> new Horizon(world.wind(), clock, world.eruption(), underAsh, erupted);
            case TimeAdvanced time -> new Horizon(blowing, time.clock(), eruption, underAsh, erupted);
            case WindChanged change -> new Horizon(change.wind(), clock, eruption, underAsh, erupted);
            case AshFell fell -> {
                Set<PlaceId> covered = new HashSet<>(underAsh);
                covered.addAll(fell.zones());
                yield new Horizon(blowing, clock, eruption, covered, erupted);
            }
            case VolcanoErupted _ -> new Horizon(blowing, clock, eruption, underAsh, true);
            default -> this;
        };
    }

    public Wind wind() {
        return requireNonNull(blowing, "The world is not created yet");
    }

    /** Whether something that takes this long would still be going on when the volcano erupts. */
    public boolean endsAfterEruption(Hours duration) {
        return !eruption.reaches(clock.plus(duration));
    }
}
