package echoes.player.sailor;

import echoes.contracts.Copies;
import echoes.contracts.event.Change.UsedUp;
import echoes.contracts.event.PlayerEvent.TownOpened;
import echoes.contracts.map.PlaceId;
import java.util.Map;

/** What each visited town had, and how often each thing that runs out has been used. */
public record Ledger(Map<PlaceId, TownOpened> towns, Map<UsedUp, Integer> uses) {
    static final Ledger BLANK = new Ledger(Map.of(), Map.of());

    Ledger with(TownOpened town) {
        return new Ledger(Copies.with(towns, town.zone(), town), uses);
    }

    Ledger with(UsedUp use) {
        return new Ledger(towns, Copies.with(uses, use, times(use) + 1));
    }

    public int times(UsedUp use) {
        return uses.getOrDefault(use, 0);
    }
}
