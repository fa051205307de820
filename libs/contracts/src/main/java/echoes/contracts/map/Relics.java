package echoes.contracts.map;

import echoes.contracts.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Where a world's relics lie. It follows from the seed alone, so the order of landings plays no part.
 *
 * @param islands those with a relic, nearest to the Haven first, as {@code relics.json} lists them; never the Haven
 */
public record Relics(String seed, List<PlaceId> islands) {
    /** Drops islands at random until {@code count} are left. Those nearest to the Haven are the likeliest to go. */
    public static Relics of(String seed, Chart chart, int count) {
        Point haven = chart.get(chart.haven()).position();
        List<PlaceId> left = new ArrayList<>(chart.zones().stream()
                .filter(zone -> zone.island() && !zone.id().equals(chart.haven()))
                .sorted(Comparator.comparingDouble(zone -> haven.distanceTo(zone.position())))
                .map(Zone::id)
                .toList());
        Dice dice = Dice.of(seed, "relic islands", 0);
        while (left.size() > count) {
            left.remove(dice.pick(left, island -> left.size() - left.indexOf(island)));
        }
        return new Relics(seed, List.copyOf(left));
    }

    /** The expedition node that holds this town's relic, if it has one. */
    public Optional<PlaceId> nodeIn(Town town) {
        if (!islands.contains(town.zone())) {
            return Optional.empty();
        }
        List<TownNode> expeditions = town.nodes().stream()
                .filter(node -> node.feature() == Feature.EXPEDITION)
                .toList();
        return Optional.of(
                Dice.of(seed, "relic of " + town.zone(), 0).pick(expeditions).id());
    }
}
