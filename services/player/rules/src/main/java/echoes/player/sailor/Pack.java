package echoes.player.sailor;

import echoes.contracts.Copies;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Item;
import echoes.contracts.gear.Counts;
import echoes.contracts.gear.ItemKind;
import java.util.HashMap;
import java.util.Map;

/**
 * The player's coins and items.
 *
 * @param items how many of each, worn ones included
 * @param worn gear goes on by itself when nothing of its kind is worn
 */
public record Pack(int coins, Map<String, Integer> items, Map<ItemKind, String> worn, int weight) {
    static final Pack EMPTY = new Pack(0, Map.of(), Map.of(), 0);

    public boolean wears(String item) {
        return worn.containsValue(item);
    }

    Pack wear(String item, GameData data) {
        return new Pack(coins, items, Copies.with(worn, data.item(item).kind(), item), weight);
    }

    Pack earn(int more) {
        return new Pack(coins + more, items, worn, weight);
    }

    Pack add(String id, int more, GameData data) {
        Item item = data.item(id);
        Map<String, Integer> now = Counts.plus(items, id, more);
        Map<ItemKind, String> wearing = new HashMap<>(worn);
        if (!now.containsKey(id)) {
            wearing.remove(item.kind(), id);
        } else if (more > 0 && item.kind().worn()) {
            wearing.putIfAbsent(item.kind(), id);
        }
        return new Pack(coins, now, wearing, weight + more * item.weight());
    }
}
