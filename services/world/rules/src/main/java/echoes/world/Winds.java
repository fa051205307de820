package echoes.world;

import echoes.contracts.Dice;
import echoes.contracts.map.Direction;
import echoes.contracts.unit.Hours;
import java.util.Map;

/** Draws the wind. */
final class Winds {
    private Winds() {}

    static Direction first(World world) {
        return dice(world, 0).pick(Direction.ALL);
    }

    /** Draws the wind one change ahead, so that it can be forecast. It uses the season in which that wind is due. */
    static Direction following(World world, Hours clock) {
        Map<Direction, Integer> favours = world.data()
                .seasonAt(clock.plus(world.run().settings().windChangeInterval()))
                .favours();
        return dice(world, world.draws() + 1).pick(Direction.ALL, direction -> favours.getOrDefault(direction, 1));
    }

    private static Dice dice(World world, int draw) {
        return Dice.of(world.run().seed(), "wind", draw);
    }
}
