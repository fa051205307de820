package echoes.contracts.gamedata;

import static java.util.Objects.requireNonNull;

import echoes.contracts.unit.Hours;
import java.util.Map;

/**
 * The clock and the wind.
 *
 * @param firstAshHours when the ash covers the volcano's own zone
 * @param lastAshHours when it covers the zone farthest from it
 * @param shortestPassageHours nothing takes a passage below this
 */
public record WorldData(
        Hours eruptionHours,
        Hours firstAshHours,
        Hours lastAshHours,
        Hours shortestPassageHours,
        String defaultShip,
        Map<String, Ship> ships) {

    public WorldData {
        Check.that(lastAshHours.reaches(firstAshHours), "last_ash_hours must not be before first_ash_hours");
        Check.that(ships.containsKey(defaultShip), "default_ship must be one of ships");
    }

    public record Ship(Hours withWindHours, Hours crossWindHours, Hours againstWindHours) {}

    public Ship ship(String id) {
        return requireNonNull(ships.get(id), id);
    }
}
