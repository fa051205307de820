package echoes.world;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.WorldData;
import echoes.contracts.map.Direction;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Passage;
import echoes.contracts.wind.Wind;
import echoes.contracts.wind.WindEffect;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Draws the wind, and prices passages under it. */
final class Winds {
    private Winds() {}

    static Wind draw(World world) {
        Direction toward = Dice.of(world.run().seed(), "wind", world.draws()).pick(Direction.ALL);
        return blowing(toward, world.data(), world.run().ship());
    }

    static Wind blowing(Direction toward, WorldData data, String ship) {
        Map<Direction, Passage> passages = new EnumMap<>(Direction.class);
        for (Direction heading : Direction.ALL) {
            WindEffect effect = effectOn(heading, toward);
            Hours hours = hoursFor(effect, data.ship(ship));
            Hours least = data.shortestPassageHours();
            passages.put(heading, new Passage(effect, hours.reaches(least) ? hours : least, List.of()));
        }
        return new Wind(toward, passages);
    }

    private static WindEffect effectOn(Direction heading, Direction wind) {
        if (heading == wind) {
            return WindEffect.WITH;
        }
        return heading == wind.opposite() ? WindEffect.AGAINST : WindEffect.CROSS;
    }

    private static Hours hoursFor(WindEffect effect, WorldData.Ship ship) {
        return switch (effect) {
            case WITH -> ship.withWindHours();
            case CROSS -> ship.crossWindHours();
            case AGAINST -> ship.againstWindHours();
        };
    }
}
