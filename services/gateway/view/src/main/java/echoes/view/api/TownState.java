package echoes.view.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the town offers.
 *
 * @param errands those that are open today
 * @param shop set at the shop's node
 */
public record TownState(List<OpenErrand> errands, @Nullable ShopState shop) {
    public record OpenErrand(String node, String name, int coins, String detail) {}

    /** @param bids what it pays for each kind of item that the player carries */
    public record ShopState(int salvagePrice, List<Stall> wares, List<Bid> bids) {}

    /** @param obstacle why it cannot be bought now, if so */
    public record Stall(
            ItemCard item, int price, int stock, @Nullable String obstacle) {}

    public record Bid(String id, int price) {}
}
