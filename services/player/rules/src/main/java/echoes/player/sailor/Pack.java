package echoes.player.sailor;

import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.ItemUsedInFight;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.ErrandDone;
import echoes.contracts.event.PlayerEvent.ItemBought;
import echoes.contracts.event.PlayerEvent.ItemDropped;
import echoes.contracts.event.PlayerEvent.ItemEquipped;
import echoes.contracts.event.PlayerEvent.ItemSold;
import echoes.contracts.event.PlayerEvent.ItemUsed;
import echoes.contracts.event.PlayerEvent.SalvageSold;
import echoes.contracts.event.PlayerEvent.ShipLaunched;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Item;
import echoes.contracts.gear.Counts;
import echoes.contracts.gear.ItemKind;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * The player's coins and items.
 *
 * @param items how many of each, worn ones included
 * @param worn gear goes on by itself when nothing of its kind is worn
 */
public record Pack(int coins, Map<String, Integer> items, Map<ItemKind, String> worn, int weight) {
    static final Pack EMPTY = new Pack(0, Map.of(), Map.of(), 0);

    Pack evolve(Event event, GameData data) {
        return switch (event) {
            case ShipLaunched launch -> {
                Pack pack = earn(launch.coins());
                for (Map.Entry<String, Integer> item : new TreeMap<>(launch.items()).entrySet()) {
                    pack = pack.add(item.getKey(), item.getValue(), data);
                }
                yield pack;
            }
            case CombatEnded fight -> {
                Pack pack = this;
                for (String item : fight.loot()) {
                    pack = pack.add(item, 1, data);
                }
                yield pack;
            }
            case ItemBought trade -> earn(-trade.coins()).add(trade.item(), 1, data);
            case ItemSold trade -> earn(trade.coins()).add(trade.item(), -1, data);
            case SalvageSold trade -> earn(trade.coins());
            case ErrandDone errand -> earn(errand.coins());
            case ItemUsed used -> add(used.item(), -1, data);
            case ItemUsedInFight used -> add(used.item(), -1, data);
            case ItemDropped dropped -> add(dropped.item(), -1, data);
            case ItemEquipped gear -> {
                Map<ItemKind, String> wearing = new HashMap<>(worn);
                wearing.put(data.item(gear.item()).kind(), gear.item());
                yield new Pack(coins, items, wearing, weight);
            }
            default -> this;
        };
    }

    public boolean wears(String item) {
        return worn.containsValue(item);
    }

    private Pack earn(int more) {
        return new Pack(coins + more, items, worn, weight);
    }

    private Pack add(String id, int more, GameData data) {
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
