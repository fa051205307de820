package echoes.contracts.map;

import echoes.contracts.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a world's relics lie. It follows from the seed alone, and no map records it, so a town's event gives nothing
 * away and the order of landings plays no part.
 *
 * @param islands those with a relic, one each; never the Haven
 */
public record Relics(String seed, List<PlaceId> islands) {
    public static Relics of(String seed, Chart chart, int count) {
        List<PlaceId> left = new ArrayList<>(chart.zones().stream()
                .filter(zone -> zone.island() && !zone.id().equals(chart.haven()))
                .map(Zone::id)
                .toList());
        Dice dice = Dice.of(seed, "relic islands", 0);
        while (left.size() > count) {
            left.remove(dice.between(0, left.size() - 1));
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

    public boolean liesAt(Town town, PlaceId node) {
        return nodeIn(town).equals(Optional.of(node));
    }
}
