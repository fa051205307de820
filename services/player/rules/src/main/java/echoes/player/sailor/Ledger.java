package echoes.player.sailor;

import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.ErrandDone;
import echoes.contracts.event.PlayerEvent.ItemBought;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.TownOpened;
import echoes.contracts.map.PlaceId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What each visited town had, and what has been used up.
 *
 * @param searches how often each node has been searched
 * @param errandsDone by their nodes
 */
public record Ledger(
        Map<PlaceId, TownOpened> towns,
        Map<PlaceId, Integer> searches,
        Map<Purchase, Integer> bought,
        Set<PlaceId> errandsDone) {
    static final Ledger BLANK = new Ledger(Map.of(), Map.of(), Map.of(), Set.of());

    record Purchase(PlaceId zone, String item) {}

    Ledger evolve(Event event) {
        return switch (event) {
            case TownOpened town -> new Ledger(with(towns, town.zone(), town), searches, bought, errandsDone);
            case SalvageGathered found ->
                new Ledger(towns, with(searches, found.place(), searchesOf(found.place()) + 1), bought, errandsDone);
            case ItemBought trade ->
                new Ledger(
                        towns,
                        searches,
                        with(
                                bought,
                                new Purchase(trade.zone(), trade.item()),
                                boughtIn(trade.zone(), trade.item()) + 1),
                        errandsDone);
            case ErrandDone errand -> {
                Set<PlaceId> done = new HashSet<>(errandsDone);
                done.add(errand.place());
                yield new Ledger(towns, searches, bought, done);
            }
            default -> this;
        };
    }

    public int searchesOf(PlaceId node) {
        return searches.getOrDefault(node, 0);
    }

    public int boughtIn(PlaceId zone, String item) {
        return bought.getOrDefault(new Purchase(zone, item), 0);
    }

    private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> changed = new HashMap<>(map);
        changed.put(key, value);
        return changed;
    }
}
