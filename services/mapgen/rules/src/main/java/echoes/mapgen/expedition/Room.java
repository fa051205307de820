package echoes.mapgen.expedition;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.ExpeditionData;
import echoes.contracts.gamedata.Range;
import echoes.contracts.map.Hex;
import echoes.mapgen.layout.Draws;
import java.util.ArrayList;
import java.util.List;

/**
 * A chamber before it is linked.
 *
 * @param size its radius, in hexes
 */
record Room(Hex centre, int size) {
    /** Each room buds off an earlier one, and most nestle against a second, which makes room for loops. */
    static List<Room> cluster(ExpeditionData data, Dice dice) {
        int count = data.chambers().roll(dice);
        Range spacing = data.chamberSpacing();
        List<Hex> centres = new ArrayList<>(List.of(new Hex(0, 0)));
        while (centres.size() < count) {
            int neighbours = dice.chance(data.loopChance()) ? 2 : 1;
            centres.add(Draws.bestOf(
                    data.drafts(),
                    () -> bud(centres, spacing, dice),
                    spot -> neighbours
                            - centres.stream()
                                    .filter(other -> other.stepsTo(spot) <= spacing.max() + 1)
                                    .count()));
        }
        List<Room> rooms = new ArrayList<>();
        for (Hex centre : centres) {
            // The larger of two rolls, since a map of closets is dull.
            int firstRoll = data.chamberSize().roll(dice);
            int size = Math.max(firstRoll, data.chamberSize().roll(dice));
            // A wall stands between any two rooms, even when the later one is as small as can be.
            for (int other = 0; other < count; other++) {
                int taken = other < rooms.size()
                        ? rooms.get(other).size
                        : data.chamberSize().min();
                if (other != rooms.size()) {
                    size = Math.min(size, centre.stepsTo(centres.get(other)) - taken - 2);
                }
            }
            rooms.add(new Room(centre, size));
        }
        return rooms;
    }

    /** Tries spots until one is free. The loop ends, since a room at the cluster's edge always has space beside it. */
    private static Hex bud(List<Hex> centres, Range spacing, Dice dice) {
        while (true) {
            Hex parent = dice.pick(centres);
            Hex spot = new Hex(
                    parent.q() + dice.between(-spacing.max(), spacing.max()),
                    parent.r() + dice.between(-spacing.max(), spacing.max()));
            if (spot.stepsTo(parent) <= spacing.max()
                    && centres.stream().allMatch(other -> other.stepsTo(spot) >= spacing.min())) {
                return spot;
            }
        }
    }

    List<Hex> hexes() {
        return centre.within(size);
    }
}
