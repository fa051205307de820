package echoes.contracts.event;

import java.util.List;
import java.util.Map;

/**
 * An island's shop. Prices are in coins.
 *
 * @param pays what it gives for one of each item
 */
public record Market(int salvagePrice, List<Ware> wares, Map<String, Integer> pays) {
    public record Ware(String item, int price, int stock) {}
}
