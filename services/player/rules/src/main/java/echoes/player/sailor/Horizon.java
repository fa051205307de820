package echoes.player.sailor;

import static java.util.Objects.requireNonNull;

import echoes.contracts.event.WorldEvent;
import echoes.contracts.event.WorldEvent.*;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Sky;
import echoes.contracts.wind.Tariff;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the player service knows of the clock, the wind, the weather and the ash, from the world service's events. */
public record Horizon(
        @Nullable Air known, Hours clock, Hours changeTimer, Hours eruption, Set<PlaceId> underAsh, boolean erupted) {
    static final Horizon UNKNOWN = new Horizon(null, Hours.ZERO, Hours.ZERO, Hours.ZERO, Set.of(), false);

    /** @param next the draw after this wind, which a player sees only with the forecast */
    public record Air(Direction wind, Direction next, Sky sky, Tariff tariff) {}

    Horizon evolve(WorldEvent event) {
        return switch (event) {
            case WorldCreated world -> {
                Air air = new Air(world.wind(), world.next(), world.sky(), world.tariff());
                yield new Horizon(air, clock, changeTimer, world.eruption(), underAsh, erupted);
            }
            case TimeAdvanced time -> new Horizon(known, time.clock(), time.changeTimer(), eruption, underAsh, erupted);
            case WindChanged change -> with(change.wind(), change.next(), air().sky);
            case WindHeld held -> with(held.wind(), held.next(), air().sky);
            case WeatherDrifted drift -> with(air().wind, air().next, drift.sky());
            case AshFell fell -> {
                Set<PlaceId> covered = new HashSet<>(underAsh);
                covered.addAll(fell.zones());
                yield new Horizon(known, clock, changeTimer, eruption, covered, erupted);
            }
            case VolcanoErupted _ -> new Horizon(known, clock, changeTimer, eruption, underAsh, true);
        };
    }

    public Air air() {
        return requireNonNull(known, "The world is not created yet");
    }

    /** Whether something that takes this long would still be going on when the volcano erupts. */
    public boolean endsAfterEruption(Hours duration) {
        return !eruption.reaches(clock.plus(duration));
    }

    private Horizon with(Direction wind, Direction next, Sky sky) {
        return new Horizon(new Air(wind, next, sky, air().tariff), clock, changeTimer, eruption, underAsh, erupted);
    }
}
