package echoes.contracts.gamedata;

import java.util.List;

/**
 * How each island's shop is stocked and priced.
 *
 * @param minutes of daylight for one trade
 * @param pricePercent an island's price for an item, as a share of its list price
 * @param secondHandShare what is paid of that price for anything but treasure
 * @param supplyStock of each of {@code supplies}
 * @param gearOnSale how many of {@code gear} one shop has, one of each
 */
public record ShopData(
        int minutes,
        Range salvagePrice,
        Range pricePercent,
        double secondHandShare,
        List<String> supplies,
        Range supplyStock,
        List<String> gear,
        int gearOnSale)
        implements Checked {
    @Override
    public void check() {
        Check.atLeast("minutes", minutes, 0);
        Check.fraction("second_hand_share", secondHandShare);
        Check.atLeast("gear_on_sale", gearOnSale, 0);
        Check.atLeast("the number of gear", gear.size(), gearOnSale);
    }
}
