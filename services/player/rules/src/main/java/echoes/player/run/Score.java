package echoes.player.run;

import echoes.contracts.event.Ending;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Item;
import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.gear.ItemKind;
import echoes.contracts.unit.Hours;
import echoes.player.sailor.Hold;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
import java.util.Map;

/** The points for what is brought home. */
public record Score(int relics, int lore, int loot, int weeksToSpare) {
    public static final Score NOTHING = new Score(0, 0, 0, 0);

    /** Only a player who is safe in the Haven scores. Spare weeks count only in a win, or staying at home would pay. */
    public static Score of(Sailor sailor, Ending ending) {
        if (ending != Ending.WON && ending != Ending.ESCAPED) {
            return NOTHING;
        }
        PlayerData.Scoring points = sailor.data().player().score();
        Horizon horizon = sailor.horizon();
        Hold hold = sailor.hold();
        int treasure = 0;
        for (Map.Entry<String, Integer> held : sailor.pack().items().entrySet()) {
            Item item = sailor.data().item(held.getKey());
            treasure += item.kind() == ItemKind.TREASURE ? forTreasure(item, sailor.data()) * held.getValue() : 0;
        }
        int weeks = ending == Ending.WON
                ? Math.max(0, horizon.eruption().count() - horizon.clock().count()) / Hours.PER_WEEK
                : 0;
        return new Score(
                hold.relics().size() * points.perRelic(),
                hold.lore() * points.perLore(),
                hold.salvage() * points.perSalvage() + treasure,
                weeks * points.perWeekToSpare());
    }

    public static int forTreasure(Item treasure, GameData data) {
        return treasure.price() * data.player().score().perTreasureCoin();
    }

    public int total() {
        return relics + lore + loot + weeksToSpare;
    }
}
