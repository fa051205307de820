package echoes.world;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.WorldData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Sky;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Storms and calms move a zone downwind at a time. One with nowhere to go blows out, and another forms elsewhere. */
final class Drift {
    private final Chart chart;
    private final WorldData data;
    private final Dice dice;
    private final List<PlaceId> free = new ArrayList<>();

    private Drift(World world, Hours at) {
        chart = requireNonNull(world.chart());
        data = world.data();
        dice = Dice.of(world.run().seed(), "weather", at.count());
        chart.zones().forEach(zone -> free.add(zone.id()));
        free.remove(chart.haven());
    }

    static Sky firstSky(World world) {
        return new Drift(world, Hours.ZERO).move(new Sky(List.of(), List.of(), Hours.ZERO), Direction.N);
    }

    /** The sky once every drift that is due has been made. */
    static Sky by(Hours clock, World world, Direction wind) {
        Sky sky = requireNonNull(world.sky());
        while (clock.reaches(sky.driftsAt())) {
            sky = new Drift(world, sky.driftsAt()).move(sky, wind);
        }
        return sky;
    }

    private Sky move(Sky sky, Direction wind) {
        return new Sky(
                move(sky.storms(), data.storms(), wind),
                move(sky.calms(), data.calms(), wind),
                sky.driftsAt().plus(data.driftHours()));
    }

    private List<PlaceId> move(List<PlaceId> zones, int count, Direction wind) {
        List<PlaceId> moved = new ArrayList<>();
        for (PlaceId zone : zones) {
            downwind(chart.get(zone), wind).ifPresent(next -> moved.add(claim(next)));
        }
        while (moved.size() < count && !free.isEmpty()) {
            moved.add(claim(dice.pick(free)));
        }
        return moved;
    }

    private Optional<PlaceId> downwind(Zone zone, Direction wind) {
        ToIntFunction<PlaceId> pointsOff =
                link -> zone.directionTo(chart.get(link)).pointsFrom(wind);
        return zone.links().stream()
                .filter(link -> free.contains(link) && pointsOff.applyAsInt(link) <= 1)
                .min(Comparator.comparingInt(pointsOff));
    }

    private PlaceId claim(PlaceId zone) {
        free.remove(zone);
        return zone;
    }
}
