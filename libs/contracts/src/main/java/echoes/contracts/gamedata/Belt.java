package echoes.contracts.gamedata;

import java.util.List;

/**
 * A band of places of like danger, round a harbour or the volcano.
 *
 * @param upTo the share of the places, nearest first, that lie in this belt or an earlier one
 * @param kinds from {@code locations.json}
 */
public record Belt(double upTo, List<String> kinds) implements Checked {
    @Override
    public void check() {
        Check.fraction("up_to", upTo);
        Check.that(!kinds.isEmpty(), "kinds must not be empty");
    }

    /** The belt of the place that comes {@code rank}th, from 0, of {@code count}. */
    public static Belt of(List<Belt> belts, int rank, int count) {
        return belts.stream()
                .filter(belt -> rank < belt.upTo * count)
                .findFirst()
                .orElseThrow();
    }

    static void checkCover(List<Belt> belts) {
        Check.that(!belts.isEmpty() && belts.getLast().upTo == 1, "belts must end with one whose up_to is 1");
    }
}
