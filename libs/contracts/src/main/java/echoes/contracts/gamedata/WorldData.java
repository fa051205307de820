package echoes.contracts.gamedata;

import static java.util.Objects.requireNonNull;

import echoes.contracts.map.Direction;
import echoes.contracts.unit.Hours;
import java.util.List;
import java.util.Map;

/**
 * The clock, the wind and the weather.
 *
 * @param firstAshHours when the ash covers the volcano's own zone
 * @param lastAshHours when it covers the zone farthest from it
 * @param shortestPassageHours nothing takes a passage below this
 * @param driftHours how often storms and calms move a zone downwind
 * @param straits how many links have a steady wind
 * @param seasons in order; the last goes on to the eruption
 */
public record WorldData(
        Hours eruptionHours,
        Hours firstAshHours,
        Hours lastAshHours,
        Hours shortestPassageHours,
        Hours driftHours,
        int storms,
        int calms,
        int straits,
        List<Season> seasons,
        String defaultShip,
        Map<String, Ship> ships)
        implements Checked {
    @Override
    public void check() {
        Check.atLeast("eruption_hours", eruptionHours.count(), 1);
        Check.that(lastAshHours.reaches(firstAshHours), "last_ash_hours must not be before first_ash_hours");
        Check.atLeast("shortest_passage_hours", shortestPassageHours.count(), 1);
        Check.atLeast("drift_hours", driftHours.count(), 1);
        Check.atLeast("storms", storms, 0);
        Check.atLeast("calms", calms, 0);
        Check.atLeast("straits", straits, 0);
        Check.that(
                !seasons.isEmpty() && seasons.getFirst().fromHours.equals(Hours.ZERO),
                "seasons must begin with one whose from_hours is 0");
        Check.rising(
                "seasons' from_hours",
                seasons.stream().map(season -> season.fromHours.count()).toList());
        Check.that(ships.containsKey(defaultShip), "default_ship must be one of ships");
    }

    /** @param favours the weights of directions in a draw; one that is not listed has 1 */
    public record Season(String name, Hours fromHours, Map<Direction, Integer> favours) implements Checked {
        @Override
        public void check() {
            favours.forEach((direction, weight) -> Check.atLeast("favours." + direction, weight, 1));
        }
    }

    /**
     * @param passageHours by how many compass points the heading is off the wind: with it first, against it last
     * @param stormHours added to a passage into a storm
     * @param calmHours the least that a passage into a calm takes
     */
    public record Ship(
            String name, String description, String image, List<Hours> passageHours, Hours stormHours, Hours calmHours)
            implements Checked {
        @Override
        public void check() {
            Check.that(
                    passageHours.size() == Direction.ALL.size() / 2 + 1,
                    "passage_hours must have 5 entries, from with the wind to against it");
        }
    }

    public Ship ship(String id) {
        return requireNonNull(ships.get(id), id);
    }

    public Season seasonAt(Hours clock) {
        return seasons.reversed().stream()
                .filter(season -> clock.reaches(season.fromHours))
                .findFirst()
                .orElseThrow();
    }
}
