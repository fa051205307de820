package echoes.player.town;

import static echoes.contracts.event.Decisions.askForInput;
import static java.util.Objects.requireNonNull;

import echoes.contracts.Dice;
import echoes.contracts.command.Command.Buy;
import echoes.contracts.command.Command.Sell;
import echoes.contracts.command.Command.SellSalvage;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Change.UsedUp;
import echoes.contracts.event.Event;
import echoes.contracts.event.Market;
import echoes.contracts.event.PlayerEvent.ItemBought;
import echoes.contracts.event.PlayerEvent.ItemSold;
import echoes.contracts.event.PlayerEvent.SalvageSold;
import echoes.contracts.gamedata.ShopData;
import echoes.contracts.gear.ItemKind;
import echoes.contracts.map.Feature;
import echoes.eventsourcing.Decision;
import echoes.player.pack.Burden;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An island's shop. Its prices are its own, and its stock is never refilled. */
public final class Shop {
    private Shop() {}

    static Market stock(Sailor sailor) {
        ShopData shops = sailor.data().shops();
        Dice dice = sailor.dice("shop of " + sailor.whereabouts().zone(), 0);
        Map<String, Integer> prices = new HashMap<>();
        Map<String, Integer> pays = new TreeMap<>();
        new TreeMap<>(sailor.data().items()).forEach((id, item) -> {
            int price = Math.max(1, item.price() * shops.pricePercent().roll(dice) / 100);
            prices.put(id, price);
            pays.put(id, item.kind() == ItemKind.TREASURE ? price : (int) (price * shops.secondHandShare()));
        });
        List<Market.Ware> wares = new ArrayList<>();
        for (String supply : shops.supplies()) {
            int stock = shops.supplyStock().roll(dice);
            wares.add(new Market.Ware(supply, requireNonNull(prices.get(supply)), stock));
        }
        for (String gear : dice.draw(shops.gear(), shops.gearOnSale())) {
            wares.add(new Market.Ware(gear, requireNonNull(prices.get(gear)), 1));
        }
        return new Market(shops.salvagePrice().roll(dice), wares, pays);
    }

    public static boolean isHere(Sailor sailor) {
        return sailor.node().feature() == Feature.SHOP;
    }

    public static int left(Sailor sailor, Market.Ware ware) {
        UsedUp sale = new UsedUp(ItemBought.class, sailor.whereabouts().zone(), ware.item());
        return ware.stock() - sailor.ledger().times(sale);
    }

    public static int pays(Sailor sailor, String item) {
        return requireNonNull(sailor.island().market().pays().get(item));
    }

    public static int paysForSalvage(Sailor sailor) {
        return sailor.hold().salvage() * sailor.island().market().salvagePrice();
    }

    public static List<Offer> offers(Sailor sailor) {
        int minutes = sailor.data().shops().minutes();
        boolean here = isHere(sailor);
        List<Offer> offers = new ArrayList<>();
        offers.add(Offer.of(new SellSalvage(), Cost.ofTrade(minutes, 0))
                .onlyIf(here, "no_shop", "There is no shop here.")
                .onlyIf(sailor.hold().salvage() > 0, "no_salvage", "You have no salvage to sell."));
        if (here) {
            int room = Burden.limit(sailor) - Burden.load(sailor);
            for (Market.Ware ware : sailor.island().market().wares()) {
                boolean fits = sailor.data().item(ware.item()).weight() <= room;
                offers.add(Offer.of(new Buy(ware.item()), Cost.ofTrade(minutes, ware.price()))
                        .onlyIf(left(sailor, ware) > 0, "sold_out", "The shop has no more of those.")
                        .onlyIf(fits, "too_heavy", "That would take you over your weight limit."));
            }
            for (String item : sailor.pack().items().keySet()) {
                offers.add(Offer.of(new Sell(item), Cost.ofTrade(minutes, 0)));
            }
        }
        offers.replaceAll(offer -> Burden.affordable(sailor, offer));
        return offers;
    }

    public static Decision.Accepted<Event> buy(Sailor sailor, String item, Cost cost) {
        return askForInput(new ItemBought(sailor.whereabouts().zone(), item, cost.coins(), cost.minutes()));
    }

    public static Decision.Accepted<Event> sell(Sailor sailor, String item, Cost cost) {
        return askForInput(new ItemSold(sailor.whereabouts().zone(), item, pays(sailor, item), cost.minutes()));
    }

    public static Decision.Accepted<Event> sellSalvage(Sailor sailor, Cost cost) {
        return askForInput(new SalvageSold(
                sailor.whereabouts().zone(), sailor.hold().salvage(), paysForSalvage(sailor), cost.minutes()));
    }
}
