package echoes.view.town;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Buy;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Market;
import echoes.player.sailor.Sailor;
import echoes.player.town.Errands;
import echoes.player.town.Shop;
import echoes.view.api.TownState;
import echoes.view.text.ItemText;
import java.util.HashMap;
import java.util.Map;

/** Shows a town's errands and its shop. */
public final class TownView {
    private TownView() {}

    public static TownState of(Sailor sailor) {
        return new TownState(
                Errands.openToday(sailor).stream()
                        .map(errand -> new TownState.OpenErrand(
                                errand.node().value(), errand.name(), errand.coins(), TownWords.terms(errand, sailor)))
                        .toList(),
                Shop.isHere(sailor) ? shop(sailor) : null);
    }

    private static TownState.ShopState shop(Sailor sailor) {
        Map<Command, String> obstacles = new HashMap<>();
        for (Offer offer : Shop.offers(sailor)) {
            if (offer.obstacle() != null) {
                obstacles.put(offer.command(), offer.obstacle().detail());
            }
        }
        Market market = sailor.island().market();
        return new TownState.ShopState(
                market.salvagePrice(),
                market.wares().stream()
                        .map(ware -> new TownState.Stall(
                                ItemText.item(ware.item(), sailor.data()),
                                ware.price(),
                                Shop.left(sailor, ware),
                                obstacles.get(new Buy(ware.item()))))
                        .toList(),
                sailor.pack().items().keySet().stream()
                        .map(id -> new TownState.Bid(id, Shop.pays(sailor, id)))
                        .toList());
    }
}
