package echoes.view.town;

import echoes.contracts.command.Command.*;
import echoes.contracts.event.Errand;
import echoes.contracts.event.PlayerEvent.*;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gear.Topic;
import echoes.player.sailor.Sailor;
import echoes.player.town.Errands;
import echoes.player.town.Shop;
import echoes.view.text.Words;

/** A town's tasks in words: the button, what it would cost and give, and what came of it. */
public final class TownWords {
    private TownWords() {}

    public static String label(TownTask task, Sailor sailor) {
        GameData data = sailor.data();
        return switch (task) {
            case Gather _ -> "Gather salvage";
            case DoErrand _ -> Errands.here(sailor).map(Errand::name).orElse("Do an errand");
            case Buy(String id) -> "Buy: " + data.item(id).name();
            case Sell(String id) -> "Sell: " + data.item(id).name();
            case SellSalvage _ -> "Sell " + sailor.hold().salvage() + " salvage";
            case Research(String id) -> "Research: " + data.study(Topic.of(id)).name();
        };
    }

    /** Says what a task would cost and give. The task must be legal now. */
    public static String terms(TownTask task, String cost, Sailor sailor) {
        return switch (task) {
            case Gather _, Buy _, Research _ -> cost;
            case DoErrand _ -> terms(Errands.here(sailor).orElseThrow(), sailor);
            case Sell(String id) -> cost + "; pays " + coins(Shop.pays(sailor, id));
            case SellSalvage _ -> cost + "; pays " + coins(Shop.paysForSalvage(sailor));
        };
    }

    static String terms(Errand errand, Sailor sailor) {
        return Words.cost(Errands.cost(sailor)) + "; pays " + coins(errand.coins()) + " and "
                + sailor.data().errands().experience() + " experience";
    }

    public static String tell(TownTaskDone task, GameData data) {
        return switch (task) {
            case SalvageGathered found -> "You dig " + found.salvage() + " salvage out of the ash.";
            case ErrandDone errand -> "Errand done: " + errand.name() + ". You earn " + coins(errand.coins()) + ".";
            case ItemBought trade ->
                "You buy the " + data.item(trade.item()).name() + " for " + coins(trade.coins()) + ".";
            case ItemSold trade ->
                "You sell the " + data.item(trade.item()).name() + " for " + coins(trade.coins()) + ".";
            case SalvageSold trade -> "You sell " + trade.salvage() + " salvage for " + coins(trade.coins()) + ".";
        };
    }

    private static String coins(int count) {
        return Words.counted(count, "coin");
    }
}
